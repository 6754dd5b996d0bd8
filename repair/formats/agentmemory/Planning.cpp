#include "repair/formats/agentmemory/Planning.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Codes.h"
#include "model/formats/agentmemory/Documents.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "repair/formats/agentmemory/Consequences.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

namespace bindery::agentmemory {

Planning::Planning(const Inspection& inspection, const Selection& selection, Plan& plan)
    : m_inspection(inspection)
    , m_findings(inspection,
                 [](const Finding& finding) -> std::string_view {
                     return finding.subject.empty() ? finding.path : finding.subject;
                 })
    , m_scan(scanOf(inspection))
    , m_selection(selection)
    , m_plan(plan)
    , m_rootName(m_scan.rootFile() != nullptr ? m_scan.rootFile()->name : fileNameOf(scopes::root))
{
}

Repair Planning::start(const FindingKind& kind, std::string_view place, const QString& title)
{
    return {.id = std::string(kind.code) + ':' + std::string(place),
            .repairClass = RepairClass::Choice,
            .title = title,
            .codes = {kind.code}};
}

std::vector<std::size_t> Planning::findings(const FindingKind& kind, std::string_view name) const
{
    return m_findings.about(kind, name);
}

std::vector<std::size_t> Planning::findings(const FindingKind& kind) const
{
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < m_inspection.findings.size(); ++index) {
        if (m_inspection.findings[index].kind == &kind)
            indexes.push_back(index);
    }
    return indexes;
}

void Planning::editRoot(Repair& repair, const std::vector<Edit>& edits) const
{
    auto old = m_rootBytes;
    if (const auto* file = m_scan.rootFile(); !old && file != nullptr) {
        auto bytes = asScanned(readFile(m_scan.tree, *file), file->name, file->hash);
        if (!bytes)
            return repair.refuse(Tr::tr("%1. Scan again.").arg(bytes.error().text()));
        old = std::move(*bytes);
    }
    // Of a damaged file, whatever is whole stays. A scope that ends up empty stays too, as `{}`, which the engine
    // loads.
    const auto rows = old ? decodeScope(*old) : json::Object();
    auto text = (rows ? *rows : salvageRows(old ? std::string_view(*old) : "")).text();
    for (const auto& [key, value] : edits)
        text = json::object(text).value_or(json::Object()).with(key, value);
    repair.steps.push_back(writeScope(m_rootName, std::move(old), wrap(text)));
    for (const auto kind : indexKinds) {
        if (!m_scan.root && std::ranges::count(edits, namesOf(kind).manifestKey, &Edit::first) == 0)
            allowDamage(repair, kind);
    }
}

void Planning::allowDamage(Repair& repair, IndexKind kind) const
{
    for (const auto* damage : {&kinds::broken, &kinds::hopeless, &kinds::invalidManifest}) {
        Finding finding{damage, Severity::Error, m_rootName};
        finding.subject = namesOf(kind).id;
        repair.mayUncover.push_back(finding.identity());
    }
}

void Planning::add(Repair repair)
{
    for (const auto& step : repair.steps) {
        if (repair.selected && step.path == m_rootName)
            m_rootBytes = step.is<WriteFile>() ? step.get<WriteFile>().held()->newBytes : "";
        if (repair.selected && step.is<WriteFile>())
            m_written.insert(step.path);
    }
    noteEndOfUndo(repair);
    m_plan.repairs.push_back(std::move(repair));
}

Result<std::string> readAgain(const Scan& scan, const ScopeFile& file)
{
    return asScanned(readFile(scan.tree, file), file.name,
                     file.state == ScopeFile::State::Unread ? std::nullopt : std::optional(file.hash));
}

unsigned modeOf(const Scan& scan, const ScopeFile& file)
{
    struct stat found{};
    const auto folder = scan.tree.openFolder("");
    const bool isKnown = folder && ::fstatat(folder->get(), file.name.c_str(), &found, AT_SYMLINK_NOFOLLOW) == 0;
    return isKnown ? found.st_mode & 0777U : 0600U;
}

Step writeScope(std::string name, std::optional<std::string> oldBytes, std::string newBytes)
{
    auto step = Step::write(std::move(name), std::move(oldBytes), std::move(newBytes));
    step.get<WriteFile>().readable = readableScope;
    return step;
}

} // namespace bindery::agentmemory
