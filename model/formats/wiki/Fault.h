#pragma once

#include "model/io/Text.h"

namespace bindery {
struct YamlFault;
}

namespace bindery::wiki {

/// Whose rules a page is judged by.
enum class Dialect : std::uint8_t {
    Pk,       ///< pk 1.9 and later.
    Okf,      ///< OKF v0.1 and v0.2, as Google's reference reader takes them.
    OkfDraft, ///< The OKF v0.3 draft.
    Markdown, ///< Plain notes, where frontmatter is optional.
};

enum class Cause : std::uint8_t {
    // The file
    Unreadable,
    NameEncoding,
    Empty,
    Zeros,
    Utf16,
    LineEndings,
    InvalidUtf8,
    ByteOrderMark,
    ConflictMarkers,
    // The fences
    NoFrontmatter,
    LateFence,
    FencedFrontmatter,
    StrayLine,
    UnclosedFence,
    SecondFrontmatter,
    FencedSecondFrontmatter,
    // The YAML
    Template,
    UnquotedColon,
    UnclosedQuote,
    UnclosedBracket,
    TabIndent,
    BadYaml,
    NotAMapping,
    FrontmatterLimit,
    NestingLimit,
    AliasLimit,
    // The body
    LinkLimit,
    // The fields
    RepeatedKey,
    NotText,
    ScalarList,
    NotAList,
    BadSource,
    MappingSource,
    BadRevision,
    BadTime,
    BadId,
    UnsupportedValue,
    NoType,
    BareDate,
    MissingField,
    BadStatus,
};

/// Something wrong with a page. It holds no wording, because a scan finds many that nobody ever reads.
struct Fault {
    Cause cause = Cause::Unreadable;
    std::size_t offset = 0; ///< In the file's bytes.
    std::string key;
    std::string detail; ///< The value at fault, or the words of the library that rejected it.
    Position position;
};

Fault faultOf(const YamlFault& fault);

struct FaultWording {
    std::string_view id;
    QString message;
    QString remedy;
};
FaultWording describe(const Fault& fault);

} // namespace bindery::wiki
