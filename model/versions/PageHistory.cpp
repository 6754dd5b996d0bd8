#include "model/versions/PageHistory.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/store/Capabilities.h"
#include "model/versions/ContentDiff.h"

#include <algorithm>

namespace bindery {
namespace {

QString flawOf(const Inspection& inspection, const std::string& key, const std::string& bytes,
               const std::string* earlier)
{
    const auto findings = capabilityOf<HasPages>(inspection.store)->judge(inspection, key, bytes);
    if (const auto worst = std::ranges::max_element(findings, std::less(), &Finding::severity);
        worst != findings.end() && worst->severity != Severity::Info)
        return worst->message;
    const auto cut = earlier != nullptr ? cutOfPage(inspection.store, key, *earlier, bytes) : Cut::None;
    if (cut == Cut::Emptied || trimmed(bytes).empty())
        return Tr::tr("It is empty.");
    return cut == Cut::Severed ? Tr::tr("It is cut short.") : QString();
}

} // namespace

QString PageHistory::remarkOn(std::size_t place) const
{
    if (const auto& version = versions.at(place); version.isCurrent || !version.flaw.isEmpty())
        return QStringList{version.isCurrent ? Tr::tr("As it is now.") : QString(), version.flaw}.join(' ').trimmed();
    return place == lastGood ? Tr::tr("The last good version.") : QString();
}

PageHistory PageHistory::of(const Inspection& inspection, const std::string& key)
{
    constexpr std::size_t mostVersions = 100;
    PageHistory history;
    if (const auto tree = ReadOnlyTree::open(inspection.store.root))
        history.current = tree->read(key, limits::pageBytes).value_or("");
    auto files = Past(inspection.store).versionsOf(key, mostVersions);
    for (std::size_t at = 0; at < files.size(); ++at) {
        auto flaw = flawOf(inspection, key, files[at].bytes, at + 1 < files.size() ? &files[at + 1].bytes : nullptr);
        const bool isCurrent = files[at].bytes == history.current;
        if (!history.lastGood && flaw.isEmpty() && !isCurrent)
            history.lastGood = at;
        history.versions.push_back({std::move(files[at]), std::move(flaw), isCurrent});
    }
    return history;
}

} // namespace bindery
