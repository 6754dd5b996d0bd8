#pragma once

#include "repair/examine/Examination.h"
#include "repair/execute/Outcome.h"

#include <QJsonObject>

// The members written here are a stable interface: add, but never rename or remove. docs/command-line.md lists them.
namespace bindery::cli {

/// Valid UTF-8 stays as it is; other bytes are spelt \xNN.
QString jsonText(std::string_view bytes);
QJsonObject storeJson(const Store& store);
QJsonObject inspectionJson(const Examination& examination, bool withItems);
/// A preview is an outcome that has a plan and no record.
QJsonObject versionsJson(const Inspection& inspection);
QJsonObject outcomeJson(const Store& store, const Outcome& outcome, bool applied);
QJsonObject historyJson(const Store& store, const RepairLog& history);

} // namespace bindery::cli
