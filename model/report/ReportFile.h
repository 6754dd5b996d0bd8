#pragma once

#include "model/report/Report.h"

namespace bindery {

enum class ReportForm : std::uint8_t { Html, Json, Csv };
/// By the file's extension.
std::optional<ReportForm> reportFormOf(std::string_view path);

/// HTML needs no other file and runs nothing. In CSV, no cell can be taken for a formula.
QByteArray render(const Report& report, ReportForm form);
/// Replaces the file atomically. It refuses a path that would replace or add to what `store`'s own program reads.
Result<> saveReport(const Report& report, const std::string& path, const Store& store);

} // namespace bindery
