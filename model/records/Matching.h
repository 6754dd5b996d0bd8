#pragma once

#include "model/io/Progress.h"
#include "model/store/Record.h"

// Tells which record of one version is which record of another, where a rebuild has given them new ids.
namespace bindery {

/// What matching needs to know of a record.
struct Matchable {
    /// Only records of one scope can match.
    std::string scope;
    std::string source;
    /// From the most exact to the least: text, fields and id; text, fields and vectors; text and fields; text and
    /// source; text. Each is unset where it says too little to tell a record by.
    std::array<std::optional<ContentHash>, 5> traits;
    /// Its place on the other side.
    std::optional<std::size_t> partner;

    static Matchable of(const Record& record, std::string scope);
};

struct MatchSide {
    std::vector<Matchable> records;
    /// Called only for those that nothing but likeness can match.
    std::function<std::string(std::size_t place)> textAt;
};

/// Gives partners to records that have none: by their text, and then by their source and the likeness of their text. A
/// text that is there three times matches three times. Records that come as partners have one id and different texts.
/// They part if one of them has the text of a record that is left over, as happens where ids count positions.
void matchByContent(MatchSide& before, MatchSide& after, const Progress& progress);

/// The fields without what a rebuild makes anew along with the id, such as the ids of neighbouring chunks.
Fields fieldsApartFromIds(const Record& record);

} // namespace bindery
