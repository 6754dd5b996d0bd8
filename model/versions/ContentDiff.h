#pragma once

#include "model/store/VersionContents.h"
#include "model/versions/TextDiff.h"

#include <QStringList>

namespace bindery {

/// How a text has lost its end, with nothing in its place.
enum class Cut : std::uint8_t {
    None,
    Trimmed, ///< Less than half went, from the end of a word on, which a person may have meant.
    Severed,
    Emptied,
};

/// Zeros at the end, as a power cut leaves them, count as nothing.
Cut cutOf(const Record& before, const Record& after);
/// The same for two contents of one file of a store. Line endings do not count, since git may convert them.
Cut cutOfPage(const Store& store, const std::string& key, std::string_view before, std::string_view after);

/// How two versions of one entry differ.
struct Differences {
    /// Of "fields", "text", "terms", "vectors", "bytes" and "form". Empty if they say the same.
    std::vector<std::string_view> aspects;
    std::vector<std::string> fields;
    /// In a few words each.
    QStringList phrases;
    /// Some text, terms or vectors went, and nothing took their place.
    bool isLoss = false;
    Cut cut = Cut::None;
    /// Before and after, if a vector has changed its size.
    std::optional<std::pair<std::size_t, std::size_t>> dimensions;
    /// The greatest 1 - cosine between a vector and the one that took its place.
    std::optional<double> drift;

    bool has(std::string_view aspect) const { return std::ranges::count(aspects, aspect) > 0; }
};
/// With `isExcerpt`, only the body and the fields that both have count.
Differences differencesOf(const Record& before, const Record& after, bool isExcerpt);

/// What stands for a file that is not text, where lines are compared.
QString describeBinary(std::string_view bytes);

/// One part of an entry, line beside line.
struct Section {
    QString title;
    QString language;
    std::vector<AlignedRow> rows;
    /// For a file that is not text, what it was and what it is. `rows` then only describe them.
    std::optional<std::pair<std::string, std::string>> files;
};
/// An entry that only one side has is compared with a default Record.
std::vector<Section> sectionsOf(const Record& before, const Record& after, bool isExcerpt);

} // namespace bindery
