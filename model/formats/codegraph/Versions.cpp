// What two versions of an index mean for each other: their content for comparing, and the loss gate.

#include "model/Tr.h"
#include "model/formats/codegraph/CodeGraphFormat.h"
#include "model/formats/codegraph/Codes.h"
#include "model/formats/codegraph/FileRows.h"
#include "model/formats/codegraph/Sources.h"

namespace bindery::codegraph {
namespace {

using sqlite::bytesOf;

/// Each symbol with what it refers to. Without line numbers, a symbol that only moved is no change.
std::string outlineOf(const FileRows& file)
{
    std::map<std::string_view, std::string_view> names;
    for (const auto& target : file["targets"].select({"id", "name"}))
        names.emplace(bytesOf(target[0]), bytesOf(target[1]));
    std::map<std::string_view, std::set<std::string>> uses;
    for (const auto& edge : file["edges"].select({"source", "kind", "target"})) {
        if (const auto name = names.find(bytesOf(edge[2])); name != names.end() && bytesOf(edge[1]) != "contains")
            uses[bytesOf(edge[0])].insert(std::string(bytesOf(edge[1])).append(" ").append(name->second));
    }
    std::string text;
    for (const auto& node : file["nodes"].select({"id", "kind", "qualified_name", "signature", "docstring"})) {
        text.append(bytesOf(node[1])).append(" ").append(bytesOf(node[2]));
        if (const auto signature = bytesOf(node[3]); !signature.empty())
            text.append(signature.starts_with('(') ? "" : "  ").append(replaced(signature, "\n", " "));
        text += '\n';
        for (const auto line : linesOf(bytesOf(node[4])))
            text.append("    # ").append(line) += '\n';
        for (const auto& use : uses[bytesOf(node[0])])
            text.append("    ").append(use) += '\n';
    }
    return text;
}

QString refusalOf(const FileRows& file)
{
    return excerpt(parseErrors(file.errors().value_or("")).front().message, 200);
}

/// Only a source that is known to be gone excuses the loss of its symbols.
class SourceTree
{
public:
    SourceTree(const VersionContents& active, const VersionContents& candidate)
    {
        for (const auto* contents : {&active, &candidate}) {
            m_layout = Layout::of(contents->store);
            auto project = ReadOnlyTree::open(contents->store.root);
            if (!m_layout.hasProject() || !project)
                continue;
            m_project = std::move(*project);
            const auto exists = [this](const VersionContents::Entry& entry) { return !isGone(entry.key); };
            if (std::ranges::any_of(active.entries, exists) || std::ranges::any_of(candidate.entries, exists))
                return;
            m_project.reset();
        }
    }

    bool isKnown() const { return m_project.has_value(); }
    bool isGone(const std::string& path) const
    {
        const auto found = m_project ? resolveSource(*m_project, m_layout, path) : path;
        return !found && found.error().leadsNowhere();
    }

private:
    Layout m_layout;
    std::optional<ReadOnlyTree> m_project;
};

/// Unset if the entry cannot be read.
std::optional<std::size_t> symbolsIn(const VersionContents& contents, const VersionContents::Entry* entry)
{
    const auto blob = entry == nullptr ? std::string() : contents.load(*entry);
    return blob ? std::optional(FileRows::of(*blob).countSymbols()) : std::nullopt;
}

void judgeOffered(const VersionContents& active, const VersionContents& candidate, const VersionContents::Entry& entry,
                  Gate& gate)
{
    const auto blob = candidate.load(entry);
    if (!blob)
        return gate.lost.push_back({entry.key, Tr::tr("Its new version cannot be read. %1.").arg(blob.error().cause)});
    const auto offered = FileRows::of(*blob);
    const auto extraction = offered.extraction();
    if (extraction == Extraction::Taken)
        return;
    const auto held = symbolsIn(active, active.find(entry.key));
    if (!held)
        gate.lost.push_back({entry.key, Tr::tr("Nobody can tell what it holds now.")});
    else if (extraction == Extraction::Refused && *held > 0)
        gate.lost.push_back(
            {entry.key, Tr::tr("That version refused it, so its %n symbol(s) would go.", nullptr, plural(*held))});
    else if (extraction == Extraction::Refused)
        gate.partial.push_back({entry.key, Tr::tr("CodeGraph says: %1").arg(refusalOf(offered))});
    else if (*held > 0)
        gate.partial.push_back({entry.key, Tr::tr("That version found no symbols in it, and recorded no error.")});
}

} // namespace

Record CodeGraphFormat::decode(const VersionContents& /*contents*/, const VersionContents::Entry& entry,
                               const std::string& blob) const
{
    const auto file = FileRows::of(blob);
    Record content{.key = entry.key, .id = entry.key, .title = entry.key, .chunks = {{outlineOf(file)}}};
    for (const auto& row : file["files"].select({"content_hash", "language"})) {
        content.fields = {{"content hash", {std::string(bytesOf(row[0]))}},
                          {"language", {std::string(bytesOf(row[1]))}},
                          {"symbols", {std::to_string(file.countSymbols()), true}}};
        if (!bytesOf(row[0]).empty() && file.countSymbols() > 0)
            content.likeness = ContentHash::of(bytesOf(row[0]));
    }
    if (file.errors())
        content.fields["errors"].text = refusalOf(file).toStdString();
    if (file.extraction() == Extraction::Refused)
        content.problem = Tr::tr("CodeGraph says: %1").arg(refusalOf(file));
    return content;
}

std::optional<Gate> CodeGraphFormat::gate(const VersionContents& active, const VersionContents& candidate,
                                          const Progress& progress) const
{
    Gate gate;
    for (const auto& entry : candidate.entries) {
        if (!progress.cancelled())
            judgeOffered(active, candidate, entry, gate);
    }
    const SourceTree sources(active, candidate);
    for (const auto& entry : active.entries) {
        if (progress.cancelled() || candidate.find(entry.key) != nullptr || sources.isGone(entry.key)
            || symbolsIn(active, &entry) == 0U)
            continue;
        gate.lost.push_back(
            {entry.key, sources.isKnown()
                            ? Tr::tr("That version lacks it, although its source still exists.")
                            : Tr::tr("That version lacks it, and there are no sources to say that it was deleted.")});
    }
    std::ranges::sort(gate.lost, std::less(), &Loss::id);
    return gate;
}

std::vector<Finding> CodeGraphFormat::findLossesSince(const Inspection& inspection, const VersionContents& earlier,
                                                      const std::string& version) const
{
    std::vector<Finding> findings;
    if (!inspection.details || scanOf(inspection).isBeingBuilt())
        return findings;
    const SourceTree sources(earlier, earlier);
    for (const auto& entry : earlier.entries) {
        const auto* file = scanOf(inspection).rows.find(entry.key);
        if (file != nullptr ? file->symbols > 0 : sources.isGone(entry.key))
            continue;
        if (const auto count = symbolsIn(earlier, &entry).value_or(0))
            findings.push_back(
                {.kind = &kinds::symbolsLost,
                 .severity = Severity::Warning,
                 .path = entry.key,
                 .message =
                     Tr::tr("It had %n symbol(s) at the last checkpoint, and has none now.", nullptr, plural(count)),
                 .remedy = Tr::tr("Compare the two, and restore it (“promote PATH %1 --item FILE”). If this is as it "
                                  "should be, take a new checkpoint.")
                               .arg(escapedForDisplay(version)),
                 .subject = version});
    }
    return findings;
}

} // namespace bindery::codegraph
