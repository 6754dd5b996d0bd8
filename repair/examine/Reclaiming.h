#pragma once

#include "repair/examine/Examination.h"

namespace bindery {

/// Those of the safe repairs that give space back, and those that clear the way for them.
Selection selectionForReclaiming(const Offers& offers);

/// What reclaiming would do to one of many stores. It keeps none of the plan's bytes.
struct ReclaimPreview {
    Store store;
    Selection selection;
    std::string digest;
    /// Of each repair.
    QStringList titles;
    Forecast forecast;
    /// The user must state that its program is stopped.
    bool needsOwnerStopped = false;
    /// Why it cannot be done along with others, or "".
    QString obstacle;

    /// It reads the whole store, and changes nothing.
    static ReclaimPreview of(const Store& store, const Environment& environment);
};

} // namespace bindery
