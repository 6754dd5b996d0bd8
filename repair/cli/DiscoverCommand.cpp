#include "repair/cli/DiscoverCommand.h"

#include "model/Tr.h"
#include "model/discovery/Discovery.h"
#include "model/store/Formats.h"
#include "model/store/Labels.h"
#include "repair/cli/JsonReport.h"
#include "repair/examine/Summary.h"

#include <QJsonArray>

namespace bindery::cli {
namespace {

QJsonObject foundJson(const Store& store, const std::optional<Summary>& summary)
{
    auto object = storeJson(store);
    object["location"] = jsonText(locationOf(store));
    object["name"] = storeName(store);
    if (!summary) {
        for (const auto* member : {"verdict", "message", "counts", "lock", "reclaimable", "oldVersionBytes"})
            object[member] = QJsonValue();
        return object;
    }
    const auto number = [](std::uint64_t value) { return static_cast<qint64>(value); };
    object["verdict"] = idOf(summary->verdict);
    object["message"] = summary->sentence;
    object["counts"] = QJsonObject{{"items", number(summary->items)},
                                   {"failed", number(summary->failed)},
                                   {"problems", number(summary->problems)},
                                   {"ignored", number(summary->ignored)}};
    object["lock"] = QJsonObject{{"state", idOf(summary->lock)}};
    object["reclaimable"] =
        QJsonObject{{"files", number(summary->reclaimableFiles)}, {"bytes", number(summary->reclaimableBytes)}};
    object["oldVersionBytes"] = number(summary->oldVersionBytes);
    return object;
}

QStringList foundText(const Store& store, const std::optional<Summary>& summary)
{
    QStringList parts{vocabularyOf(store).format, summary ? summary->health() : Tr::tr("Not checked")};
    if (summary && summary->reclaimableBytes > 0)
        parts << Tr::tr("%1 reclaimable").arg(sizeText(summary->reclaimableBytes));
    if (summary && summary->oldVersionBytes > 0)
        parts << Tr::tr("%1 in old versions").arg(sizeText(summary->oldVersionBytes));
    return {escapedForDisplay(locationOf(store)), "  " + parts.join(" · ")};
}

Reply folderReply(const std::string& folder, const Error& error)
{
    const auto path = escapedForDisplay(folder);
    auto reply =
        errorReply(ExitStatus::Failed, "path.unreadable", Tr::tr("“%1” cannot be read. %2.").arg(path, error.cause));
    if (error.isAbsent())
        reply = errorReply(ExitStatus::BadUsage, "path.missing", Tr::tr("“%1” does not exist.").arg(path));
    else if (error.leadsNowhere())
        reply = errorReply(ExitStatus::BadUsage, "path.not-a-folder", Tr::tr("“%1” is not a folder.").arg(path));
    reply.json["stores"] = QJsonArray();
    return reply;
}

QString conclusion(const std::string& folder, std::size_t count, std::uint64_t reclaimable, std::uint64_t old)
{
    if (count == 0)
        return folder.empty()
                   ? Tr::tr("No store is in the usual places. To search a folder: bindery-cli discover FOLDER")
                   : Tr::tr("No store was found below “%1”.").arg(escapedForDisplay(folder));
    return foundSentence(count, reclaimable, old);
}

} // namespace

Reply discover(const Arguments& arguments, const Environment& environment)
{
    const auto& folder = arguments.path;
    auto& progress = environment.progress;
    const auto found = folder.empty() ? discoverInUsualPlaces({"."}, progress) : discoverBelow(folder, progress);
    if (!found)
        return folderReply(folder, found.error());

    Reply reply;
    QJsonArray stores;
    std::uint64_t reclaimable = 0;
    std::uint64_t old = 0;
    for (const auto& store : found->stores) {
        auto status = ExitStatus::Done;
        const auto summary = summarise(store, environment, [&](Inspection& inspection) {
            arguments.alarms.markIgnored(inspection);
            if (arguments.alarms.isExplicit() && (inspection.unreadable || arguments.alarms.fails(inspection)))
                status = inspection.unreadable ? ExitStatus::Failed : ExitStatus::ProblemsRemain;
        });
        auto object = foundJson(store, summary);
        object["status"] = static_cast<int>(status);
        stores.append(object);
        reply.text << foundText(store, summary);
        if (summary && status != ExitStatus::Done)
            reply.text << "  " + Tr::tr("Does not pass: %1").arg(summary->sentence);
        reply.status = std::max(reply.status, status);
        reclaimable += summary ? summary->reclaimableBytes : 0;
        old += summary ? summary->oldVersionBytes : 0;
    }
    if (!reply.text.isEmpty())
        reply.text << QString();
    QJsonArray unsearched;
    for (const auto& error : found->unsearched) {
        constexpr qsizetype mostShown = 10;
        if (unsearched.size() < mostShown)
            reply.text << Tr::tr("“%1” cannot be read. %2.").arg(escapedForDisplay(error.path), error.cause);
        unsearched.append(QJsonObject{{"path", jsonText(error.path)}, {"message", error.cause}});
    }
    if (!unsearched.isEmpty())
        reply.text << Tr::tr("%n folder(s) could not be searched.", nullptr, plural(found->unsearched.size()));
    if (progress.cancelled()) {
        auto text = std::move(reply.text);
        reply = errorReply(ExitStatus::Failed, "scan.cancelled",
                           Tr::tr("The search was stopped, so this list may be incomplete."));
        reply.text = std::move(text);
    } else {
        reply.text << conclusion(folder, found->stores.size(), reclaimable, old);
    }
    reply.json["stores"] = stores;
    reply.json["unsearched"] = unsearched;
    return reply;
}

} // namespace bindery::cli
