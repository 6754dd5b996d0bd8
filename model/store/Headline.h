#pragma once

#include "model/store/Inspection.h"

// What people read first about a store. It follows the worst category, while the verdict follows severity.
namespace bindery {

/// Nothing if no fault was found. A note that only remarks on something, or says that it was not checked, is none.
std::optional<Category> worstCategory(const Inspection& inspection);
/// Whether anything that is usually checked was not.
bool hasGaps(const Inspection& inspection);
/// A few words for the state of the whole store.
QString verdictLabel(const Inspection& inspection);
/// The sentence that goes with verdictLabel(): the worst of what was found.
QString verdictSentence(const Inspection& inspection);
/// What was checked, and what was not.
QString scopeSentence(const Inspection& inspection);

} // namespace bindery
