#include "model/formats/wiki/Fault.h"

#include "model/Tr.h"
#include "model/codecs/Yaml.h"

#include <algorithm>
#include <array>

namespace bindery::wiki {
namespace {

/// libyaml speaks only English. These are the problems that people's frontmatter runs into; any other stays as it is.
QString translatedProblem(const QString& problem)
{
    constexpr std::array known{
        QT_TRANSLATE_NOOP("bindery", "“*” starts an alias, and nothing has that name"),
        QT_TRANSLATE_NOOP("bindery", "found a second document"),
        QT_TRANSLATE_NOOP("bindery", "did not find expected key"),
        QT_TRANSLATE_NOOP("bindery", "could not find expected ':'"),
        QT_TRANSLATE_NOOP("bindery", "did not find expected node content"),
        QT_TRANSLATE_NOOP("bindery", "did not find expected '-' indicator"),
        QT_TRANSLATE_NOOP("bindery", "did not find expected ',' or ']'"),
        QT_TRANSLATE_NOOP("bindery", "did not find expected ',' or '}'"),
        QT_TRANSLATE_NOOP("bindery", "did not find expected <document start>"),
        QT_TRANSLATE_NOOP("bindery", "did not find expected comment or line break"),
        QT_TRANSLATE_NOOP("bindery", "did not find expected alphabetic or numeric character"),
        QT_TRANSLATE_NOOP("bindery", "did not find expected whitespace or line break"),
        QT_TRANSLATE_NOOP("bindery", "did not find expected hexdecimal number"),
        QT_TRANSLATE_NOOP("bindery", "found character that cannot start any token"),
        QT_TRANSLATE_NOOP("bindery", "found unknown escape character"),
        QT_TRANSLATE_NOOP("bindery", "found invalid Unicode character escape code"),
        QT_TRANSLATE_NOOP("bindery", "found undefined tag handle"),
        QT_TRANSLATE_NOOP("bindery", "found a tab character that violates indentation"),
        QT_TRANSLATE_NOOP("bindery", "found a tab character where an indentation space is expected"),
        QT_TRANSLATE_NOOP("bindery", "mapping values are not allowed in this context"),
        QT_TRANSLATE_NOOP("bindery", "mapping keys are not allowed in this context"),
        QT_TRANSLATE_NOOP("bindery", "block sequence entries are not allowed in this context"),
        QT_TRANSLATE_NOOP("bindery", "control characters are not allowed"),
    };
    const auto* found = std::ranges::find_if(known, [&](const char* text) { return problem == text; });
    return found == known.end() ? problem : QCoreApplication::translate("bindery", *found);
}

Cause causeOf(YamlFault::Kind kind)
{
    switch (kind) {
    case YamlFault::Kind::Syntax:
        return Cause::BadYaml;
    case YamlFault::Kind::UnquotedColon:
        return Cause::UnquotedColon;
    case YamlFault::Kind::UnclosedQuote:
        return Cause::UnclosedQuote;
    case YamlFault::Kind::UnclosedBracket:
        return Cause::UnclosedBracket;
    case YamlFault::Kind::TabIndent:
        return Cause::TabIndent;
    case YamlFault::Kind::SizeLimit:
        return Cause::FrontmatterLimit;
    case YamlFault::Kind::NestingLimit:
        return Cause::NestingLimit;
    case YamlFault::Kind::AliasLimit:
        return Cause::AliasLimit;
    }
    return Cause::BadYaml;
}

} // namespace

Fault faultOf(const YamlFault& fault)
{
    return {causeOf(fault.kind), fault.offset, fault.key, fault.detail};
}

FaultWording describe(const Fault& fault)
{
    const auto key = excerpt(fault.key);
    const auto detail = excerpt(fault.detail, 120);
    switch (fault.cause) {
    case Cause::Unreadable:
        return {"unreadable", Tr::tr("The page was not checked. %1.").arg(detail),
                Tr::tr("Make it a readable file of an ordinary size, or move it out of the store.")};
    case Cause::NameEncoding:
        return {"name-encoding", Tr::tr("The file name is not valid UTF-8, so it cannot be an id or a link target."),
                Tr::tr("Rename the file.")};
    case Cause::Empty:
        return {"empty", Tr::tr("The file is empty. A write to it was probably cut short."),
                Tr::tr("Restore it from a snapshot, a backup or version control.")};
    case Cause::Zeros:
        return {"zeros",
                Tr::tr("The page holds NUL bytes in place of text, as after a power cut, or where binary data was "
                       "saved as text."),
                Tr::tr("Restore it from a checkpoint, a backup or version control.")};
    case Cause::Utf16:
        return {"utf16", Tr::tr("The file is saved as UTF-16, and pages must be UTF-8."),
                Tr::tr("Save it again as UTF-8 without a byte-order mark.")};
    case Cause::LineEndings:
        return {"line-endings", Tr::tr("The lines end in a carriage return alone, so the file reads as one line."),
                Tr::tr("Save it again with Unix or Windows line endings.")};
    case Cause::InvalidUtf8:
        return {"invalid-utf8", Tr::tr("The byte %1 is not valid UTF-8.").arg(detail),
                Tr::tr("Open the file in the encoding it was written in, and save it as UTF-8.")};
    case Cause::ByteOrderMark:
        return {"bom", Tr::tr("An invisible byte-order mark (BOM) hides the opening “---”."),
                Tr::tr("Remove those three bytes.")};
    case Cause::ConflictMarkers:
        return {"conflict-markers", Tr::tr("The page holds conflict markers from an unfinished merge."),
                Tr::tr("Keep one side of the conflict and delete the markers.")};
    case Cause::NoFrontmatter:
        return {"no-frontmatter", Tr::tr("The page has no frontmatter: it does not start with “---”."),
                Tr::tr("Give it a type, or move it out of the store if it is an ordinary note.")};
    case Cause::LateFence:
        return {"late-fence", Tr::tr("The frontmatter is not read, because “---” does not stand alone on line 1."),
                Tr::tr("Delete the white space before it.")};
    case Cause::FencedFrontmatter:
        return {"fenced-frontmatter", Tr::tr("A code fence hides the frontmatter, so it is read as a piece of code."),
                Tr::tr("Remove the code fence, so that the page starts with “---”.")};
    case Cause::StrayLine:
        return {"stray-line", Tr::tr("The frontmatter is not read, because “%1” stands before it.").arg(detail),
                Tr::tr("Move that text below the frontmatter, or delete it.")};
    case Cause::UnclosedFence:
        return {"unclosed-fence", Tr::tr("The frontmatter that opens here is never closed. The page may be cut."),
                Tr::tr("Add the closing “---”, or restore the page from a snapshot or version control.")};
    case Cause::SecondFrontmatter:
        return {"second-frontmatter", Tr::tr("A second frontmatter block starts here, and is read as body text."),
                Tr::tr("Merge the two blocks into one.")};
    case Cause::FencedSecondFrontmatter:
        return {"fenced-second-frontmatter",
                Tr::tr("This code fence holds a second frontmatter block of the same page, which is read as code."),
                Tr::tr("Merge the two blocks into one.")};
    case Cause::Template:
        return {"template", Tr::tr("This is a template, whose frontmatter is YAML only once it is filled in."), {}};
    case Cause::UnquotedColon:
        return {"unquoted-colon", Tr::tr("The value of “%1” holds a second “: ”, which YAML takes for a key.").arg(key),
                Tr::tr("Put the value in quotes.")};
    case Cause::UnclosedQuote:
        return {"unclosed-quote", Tr::tr("The quote that opens here is never closed."),
                Tr::tr("Add the closing quote.")};
    case Cause::UnclosedBracket:
        return {"unclosed-bracket", Tr::tr("The bracket that opens here is never closed."),
                Tr::tr("Close it, and put quotes around any item that starts with “#”.")};
    case Cause::TabIndent:
        return {"tab-indent", Tr::tr("This line is indented with a tab, which YAML does not allow."),
                Tr::tr("Indent it with spaces.")};
    case Cause::BadYaml:
        return {"bad-yaml", Tr::tr("The frontmatter is not valid YAML: %1.").arg(translatedProblem(detail)),
                Tr::tr("Correct the line. A value that starts with punctuation needs quotes.")};
    case Cause::NotAMapping:
        return {"not-a-mapping", Tr::tr("The frontmatter is a list or plain text, not “key: value” lines."),
                Tr::tr("Write it as “key: value” lines.")};
    case Cause::FrontmatterLimit:
        return {"frontmatter-limit", Tr::tr("The page was not checked: its frontmatter is over the limit of 1 MiB."),
                Tr::tr("Move the long values into the body.")};
    case Cause::NestingLimit:
        return {"nesting-limit", Tr::tr("The page was not checked: its frontmatter nests over the limit of 128 deep."),
                Tr::tr("Flatten the frontmatter, or move the page out of the store.")};
    case Cause::AliasLimit:
        return {"alias-limit",
                Tr::tr("The page was not checked: its YAML aliases expand over the limit of 10,000 values or 64 MiB."),
                Tr::tr("Remove the aliases, or move the page out of the store.")};
    case Cause::LinkLimit:
        return {"link-limit",
                Tr::tr("The page was not checked: its reference links expand over the limit of 8 times its size."),
                Tr::tr("Shorten the link definitions, or move the page out of the store.")};
    case Cause::RepeatedKey:
        return {"repeated-key", Tr::tr("The key “%1” appears more than once.").arg(key),
                Tr::tr("Keep one copy of each repeated key.")};
    case Cause::NotText:
        return {"not-text", Tr::tr("“%1” holds a list or mapping where text belongs.").arg(key),
                Tr::tr("Put the value in quotes.")};
    case Cause::ScalarList:
        return {"scalar-list", Tr::tr("“%1” is a single value where a list belongs.").arg(key),
                Tr::tr("Write it as a list, such as [first, second].")};
    case Cause::NotAList:
        return {"not-a-list", Tr::tr("“%1” is a mapping where a list belongs.").arg(key),
                Tr::tr("Write it as a list, such as [first, second].")};
    case Cause::BadSource:
        return {"bad-source", Tr::tr("This source is neither text nor a mapping whose “resource” and “id” are text."),
                Tr::tr("Write it as “- resource: …”, or put it in quotes.")};
    case Cause::MappingSource:
        return {"mapping-source", Tr::tr("This source is a mapping, which pk 1.8 cannot read."),
                Tr::tr("Upgrade every pk that uses this store to 1.9 or later.")};
    case Cause::BadRevision:
        return {"bad-revision", Tr::tr("“revision” must be a plain whole number from 0 to 4294967295."),
                Tr::tr("Write it without quotes, sign, decimals or leading zeros.")};
    case Cause::BadTime:
        return {"bad-time", Tr::tr("“%1” is “%2”, which is not a full date, time and offset.").arg(key, detail),
                Tr::tr("Write it like 2026-09-21T16:06:37+00:00.")};
    case Cause::BadId:
        return {"bad-id", Tr::tr("pk rejects the id “%1”, because it is not a safe file path.").arg(detail),
                Tr::tr("Avoid “\\”, “:”, “..”, empty parts, a final dot or space, and Windows device names.")};
    case Cause::UnsupportedValue:
        return {"unsupported-value",
                Tr::tr("“%1” holds a repeated key, a !tag or a huge number that the reader rejects.").arg(key),
                Tr::tr("Remove it, or put it in quotes.")};
    case Cause::NoType:
        return {"no-type", Tr::tr("The page has no “type”, the one key that OKF requires."), Tr::tr("Give it a type.")};
    case Cause::BareDate:
        return {"bare-date", Tr::tr("“%1” is “%2”. OKF v0.2 asks for a date, time and offset.").arg(key, detail),
                Tr::tr("Write it like 2026-09-21T16:06:37Z.")};
    case Cause::MissingField:
        return {"missing-field", Tr::tr("“%1” lacks “%2”, which OKF v0.2 asks for.").arg(key, detail),
                Tr::tr("Add the key.")};
    case Cause::BadStatus:
        return {"bad-status", Tr::tr("OKF v0.2 has no status “%1”.").arg(detail),
                Tr::tr("Use draft, stable or deprecated.")};
    }
    return {};
}

} // namespace bindery::wiki
