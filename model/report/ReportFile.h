#pragma once

#include "model/report/Report.h"

namespace bindery {

enum class ReportForm : std::uint8_t { Html, Json, Csv };
/// By the file's extension.
std::optional<ReportForm> reportFormOf(std::string_view path);

/// HTML needs no other file and runs nothing. In CSV, no cell can be taken for a formula.
QByteArray render(const Report& report, ReportForm form);
/// The canonical form of `path`. BadRequest if it would replace or add to what belongs to `store` or to Bindery, or
/// replace a file of any other store.
Result<std::string> placeOutside(const Store& store, const std::string& path);
/// The same, and BadRequest if it names no form.
Result<std::string> placeForReport(const std::string& path, const Store& store);
/// Replaces the file atomically, if placeForReport() agrees.
Result<> saveReport(const Report& report, const std::string& path, const Store& store);

} // namespace bindery
