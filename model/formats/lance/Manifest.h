#pragma once

#include "model/formats/lance/Wire.h"

#include <QDateTime>

#include <optional>

// What a manifest says of one version of a table. Every of() throws a Fault.
namespace bindery::lance {

/// The numbers of the fields that a repair changes, as well as reads.
namespace tags {
inline constexpr Message::Tag fragment = 2;
inline constexpr Message::Tag version = 3;
inline constexpr Message::Tag indexSection = 6;
inline constexpr Message::Tag time = 7;
inline constexpr Message::Tag readerFlags = 9;
inline constexpr Message::Tag writerFlags = 10;
inline constexpr Message::Tag transaction = 12;
/// In a fragment.
inline constexpr Message::Tag deletion = 3;
} // namespace tags

/// A column of the table. A struct stands for its members, each under a name such as "payload.text".
struct Field {
    std::string name;
    std::string type;
    std::uint64_t id = 0;
    bool isNullable = false;
    /// The ids of the structs around it.
    std::vector<std::uint64_t> parents;

    bool operator==(const Field&) const = default;
};

struct DataFile {
    /// From the table's folder, like every path here.
    std::string path;
    /// The ids of its fields, and the column of each.
    std::vector<std::uint64_t> fields;
    std::vector<std::uint64_t> columns;
    /// 0 if the writer did not note it.
    std::uint64_t size = 0;

    bool operator==(const DataFile&) const = default;
};

struct Fragment {
    std::uint64_t id = 0;
    std::vector<DataFile> files;
    /// "" if none of its rows is deleted.
    std::string deletionPath;
    /// With the deleted ones.
    std::uint32_t rows = 0;
    std::uint32_t deleted = 0;
    /// Its paths do not mean files of this table, and must not be followed.
    bool liesElsewhere = false;
    /// It may name more files than Bindery knows of.
    bool hasUnknownParts = false;

    static Fragment of(std::string_view message);
    std::uint32_t liveRows() const { return rows - deleted; }
    bool operator==(const Fragment&) const = default;
};

struct Index {
    std::string name;
    /// That of its folder.
    std::string path;
    /// The files in that folder and their sizes, if the writer noted them.
    std::vector<std::pair<std::string, std::uint64_t>> files;
    /// The owner's own bookkeeping, and an index of no rows, need not have a folder.
    bool needsFolder = true;
    bool liesElsewhere = false;

    static Index of(std::string_view message);
};

/// The bytes of a manifest, taken apart as far as is cheap. It points into them.
struct ManifestParts {
    /// What stands before the message.
    std::string_view front;
    Message message;

    static ManifestParts of(std::string_view bytes);
    /// The message of each index.
    std::vector<std::string_view> indices() const;
};

struct Manifest {
    std::uint64_t version = 0;
    std::optional<QDateTime> time;
    std::vector<Field> fields;
    std::vector<Fragment> fragments;
    std::vector<Index> indices;
    /// "" if it names none.
    std::string transactionPath;
    /// The folders outside the table that hold some of its files.
    std::vector<std::string> basePaths;
    /// A flag says that it may name files in a way that Bindery does not know.
    bool hasUnknownFlags = false;
    /// Why its rows cannot be read, or "".
    QString whyUnread;

    /// `version` is the one that the name of its file gives. A history shares nearly all its fragments, so this one
    /// leaves them to the caller.
    static Manifest withoutFragments(const ManifestParts& parts, std::uint64_t version);
    static Manifest of(std::string_view bytes, std::uint64_t version);
};

} // namespace bindery::lance
