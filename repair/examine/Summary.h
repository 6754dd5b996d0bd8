#pragma once

#include "model/tables/TwoLevelModel.h"
#include "repair/examine/Examination.h"

namespace bindery {

/// The little of an examination that a list of many stores keeps.
struct Summary {
    Verdict verdict = Verdict::Unreadable;
    Tone tone = Tone::Unknown;
    QString label;
    QString sentence;
    LockState lock = LockState::Unknown;
    std::size_t items = 0;
    std::size_t failed = 0;
    std::size_t problems = 0;
    std::size_t ignored = 0;
    std::uint64_t bytes = 0;
    std::size_t reclaimableFiles = 0;
    std::uint64_t reclaimableBytes = 0;
    std::uint64_t oldVersionBytes = 0;

    /// The label, and the numbers of problems and of ignored findings if there are any.
    QString health() const;
};

/// What a finished search says of the stores that it has found.
QString foundSentence(std::size_t stores, std::uint64_t reclaimableBytes, std::uint64_t oldVersionBytes);
QString oldVersionsSentence(std::uint64_t bytes);

/// Examines the store in full. Nothing comes back if that was cancelled. `markIgnored` sees the inspection first.
std::optional<Summary> summarise(const Store& store, const Environment& environment,
                                 const std::function<void(Inspection&)>& markIgnored);

} // namespace bindery
