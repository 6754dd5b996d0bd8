#include "model/Tr.h"
#include "model/formats/codegraph/Sources.h"
#include "model/io/Limits.h"

#include <QLocale>

namespace bindery::codegraph {
namespace {

/// KSyntaxHighlighting's name for one of CodeGraph's languages.
QString definitionOf(const std::string& language)
{
    static const std::map<std::string_view, const char*> names{{"c", "C"},
                                                               {"cpp", "C++"},
                                                               {"csharp", "C#"},
                                                               {"dart", "Dart"},
                                                               {"go", "Go"},
                                                               {"java", "Java"},
                                                               {"javascript", "JavaScript"},
                                                               {"jsx", "JavaScript React (JSX)"},
                                                               {"kotlin", "Kotlin"},
                                                               {"lua", "Lua"},
                                                               {"objc", "Objective-C"},
                                                               {"pascal", "Pascal"},
                                                               {"php", "PHP (HTML)"},
                                                               {"python", "Python"},
                                                               {"ruby", "Ruby"},
                                                               {"rust", "Rust"},
                                                               {"scala", "Scala"},
                                                               {"svelte", "HTML"},
                                                               {"swift", "Swift"},
                                                               {"tsx", "TypeScript React (TSX)"},
                                                               {"typescript", "TypeScript"},
                                                               {"vue", "HTML"},
                                                               {"xml", "XML"},
                                                               {"yaml", "YAML"}};
    const auto found = names.find(language);
    return found == names.end() ? QString() : found->second;
}

Result<std::string> readSource(const Scan& scan, const IndexedFile& file, Document& document)
{
    if (!scan.hasSources())
        return failure({}, Tr::tr("The project's sources are not here"));
    if (file.source == Source::Outside)
        return failure({}, file.problem);
    const auto project = ReadOnlyTree::open(scan.root);
    BINDERY_TRY(project);
    const auto path = resolveSource(*project, scan.layout, file.path);
    BINDERY_TRY(path);
    document.path = *path;
    return project->read(*path, limits::pageBytes);
}

QString timeText(std::int64_t milliseconds)
{
    return bindery::timeText(QDateTime::fromMSecsSinceEpoch(milliseconds));
}

QString refusalText(const IndexedFile& file)
{
    if (file.extraction() == Extraction::Unmeasured)
        return Tr::tr("Not measured: it has no symbols, and no error was recorded");
    return file.extraction() == Extraction::Taken ? Tr::tr("No") : Tr::tr("Yes");
}

void addFields(const IndexedFile& file, Document& document)
{
    document.fields = {{Tr::tr("Language"), escapedForDisplay(file.language)},
                       {Tr::tr("Symbols"), QString::number(file.symbols)},
                       {Tr::tr("Refused"), refusalText(file)},
                       {Tr::tr("Indexed"), timeText(file.indexedAt)},
                       {Tr::tr("Size then"), sizeText(static_cast<std::uint64_t>(std::max(file.size, 0L)))},
                       {Tr::tr("Content hash"), file.isInvalidated() ? Tr::tr("Cleared") : excerpt(file.hash)}};
    if (std::cmp_greater(file.size, largestRead))
        document.fields.push_back({Tr::tr("Note", "a remark"), Tr::tr("Over 1 MiB, the hash covers only the size")});
    for (const auto& [code, message] : file.errors ? parseErrors(*file.errors) : std::vector<ExtractionError>())
        document.fields.push_back({code.empty() ? Tr::tr("Error") : excerpt(code), excerpt(message, 500)});
}

} // namespace

Document Scan::open(const Inspection& inspection, const std::string& key) const
{
    Document document{.key = key, .title = escapedForDisplay(key.substr(key.rfind('/') + 1))};
    const auto* file = rows.find(key);
    if (file == nullptr) {
        document.problem = Tr::tr("The index has no row for it.");
        return document;
    }
    addFields(*file, document);
    document.language = definitionOf(file->language);
    if (const auto source = readSource(*this, *file, document))
        document.source = fromUtf8Lossy(*source);
    else if (file->source != Source::Vanished)
        document.problem = Tr::tr("There is no source to show. %1.").arg(source.error().cause);
    const auto read = inspection.database->read(Progress(), [&](Database& database) {
        document.symbols.clear();
        auto nodes =
            database.prepare("SELECT qualified_name, signature, kind, start_line FROM nodes "
                             "WHERE file_path = ? AND kind <> 'file' ORDER BY start_line, start_column LIMIT 20000");
        for (nodes.with({key}); nodes.next();) {
            const auto signature = nodes.bytes(1).starts_with('(') ? excerpt(nodes.bytes(1)) : QString();
            document.symbols.push_back({excerpt(nodes.bytes(0), 200) + signature, excerpt(nodes.bytes(2)),
                                        static_cast<int>(std::clamp<std::int64_t>(nodes.integer(3), 0, INT_MAX))});
        }
    });
    if (!read)
        document.problem = Tr::tr("Its symbols cannot be read. %1.").arg(read.error().cause);
    return document;
}

} // namespace bindery::codegraph
