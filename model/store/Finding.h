#pragma once

#include "model/io/Text.h"

#include <QString>

#include <cstdint>
#include <string>
#include <vector>

namespace bindery {

/// What is normal for the owner is Info at most, so that a healthy store looks healthy.
enum class Severity : std::uint8_t { Info, Warning, Error };

/// What a finding costs the user. The worst comes last.
enum class Category : std::uint8_t {
    Leftover, ///< It takes space.
    Stale,    ///< It is behind its source.
    Quality,  ///< It loads, and makes answers worse.
    Damage,   ///< Something cannot be read, was lost or cannot be returned by any search.
};

/// What a finding says about the health of its store.
enum class Bearing : std::uint8_t {
    Fault,  ///< Something was measured, and is wrong.
    Gap,    ///< Something could not be measured.
    Remark, ///< A fact that does no harm.
};

enum class RepairClass : std::uint8_t {
    None,    ///< Nothing for Bindery to do.
    Refused, ///< There is a repair, but not now.
    Choice,  ///< Loses or invents something, or needs a decision.
    /// Afterwards nothing that the user wrote or paid to compute exists only in the backup, nothing means something
    /// else, and nothing was added to a file that a person or an unknown tool curates.
    Safe,
};

/// One row of a format's table of findings. Kinds are static, and compared by address.
struct FindingKind {
    std::string_view code;
    Category category;
    /// An untranslated sentence about %n findings of this kind.
    const char* summary;
    Bearing bearing = Bearing::Fault;

    QString summaryFor(std::size_t count) const;
};

struct Finding {
    const FindingKind* kind = nullptr;
    Severity severity = Severity::Warning;
    std::string path;
    Position position;
    QString message;
    QString remedy;
    /// A stable word for the cause, where one code has several.
    std::string_view cause;
    /// Tells apart the findings of one kind in one file.
    std::string subject;
    /// The key of the item or document that shows the problem, if that is not `path`.
    std::string key;
    /// A finding about many items names the facet that they share.
    std::string_view facet;
    std::size_t count = 1;
    /// In bytes from 0, for a file whose lines say nothing.
    std::optional<std::uint64_t> offset;
    /// For a finding about records, the ids of the first thousand.
    std::vector<std::string> items;
    /// It is about only those items of its facet whose keys start with this.
    std::string keyPrefix;
    /// Findings of one kind that have the same one, such as the links to one missing page, are one row for people.
    std::string sharedCause;

    // A reader leaves these alone; they come from the planner and the journal.
    RepairClass repair = RepairClass::None;
    std::string repairId;
    QString refusal;
    QString recurrence;
    /// The user asked not to be told of it. No planner and no check of a repair looks at this.
    bool isIgnored = false;

    /// False for a note that only remarks on something, or says that it was not checked.
    bool isFault() const { return kind->bearing == Bearing::Fault || severity != Severity::Info; }
    /// That of its kind, except that a note is never damage, since the owner takes it for normal.
    Category category() const;
    /// The same for the same problem in two inspections, although its line may have moved.
    std::string identity() const;
    bool mayBeAbout(std::string_view itemKey) const { return itemKey.starts_with(keyPrefix); }
    const std::string& documentKey() const { return key.empty() ? path : key; }
    /// "path:line:column" or the path and offset, as far as those are known.
    QString place() const;
};

/// The findings of one kind, as indexes into Inspection::findings.
struct FindingGroup {
    const FindingKind* kind = nullptr;
    Severity severity = Severity::Info;
    std::size_t count = 0;
    std::vector<std::size_t> members;

    struct Row {
        std::size_t first = 0;
        /// How many more findings have its shared cause.
        std::size_t others = 0;

        QString place(const std::vector<Finding>& findings) const;
    };
    /// The members as people see them.
    std::vector<Row> rows;

    QString summary() const { return kind->summaryFor(count); }
};

/// Of those that are ignored, or else of the others. The most severe come first, and otherwise the reader's order is
/// kept.
std::vector<FindingGroup> groupFindings(const std::vector<Finding>& findings, bool areIgnored = false);

} // namespace bindery
