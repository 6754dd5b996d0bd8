#pragma once

#include "model/store/Inspection.h"

#include <QSet>

// The findings that the user has dismissed in the window. The settings keep only hashes of them and of their stores.
// Each call opens the settings for itself, so all are safe on any thread.
namespace bindery::gui {

/// It differs once a finding has become more severe, or is about another number of things.
QString dismissalOf(const Finding& finding);
void setDismissed(const Store& store, const QSet<QString>& dismissals, bool isDismissed);
/// Sets Finding::isIgnored.
void markDismissed(Inspection& inspection);

} // namespace bindery::gui
