#include "repair/cli/PageVersionsCommand.h"

#include "model/Tr.h"
#include "model/records/Lookup.h"
#include "model/store/Capabilities.h"
#include "model/store/Headline.h"
#include "model/versions/PageHistory.h"
#include "repair/cli/JsonReport.h"

#include <QJsonArray>

namespace bindery::cli {

Reply pageVersions(const Store& store, const Arguments& arguments, const Environment& environment)
{
    if (capabilityOf<HasPages>(store) == nullptr || arguments.records.size() != 1)
        return errorReply(ExitStatus::BadUsage, "usage", Tr::tr("Here --item names one page of a wiki."));
    const auto inspection = inspectForLookup(store, environment);
    if (inspection.unreadable || inspection.cancelled)
        return errorReply(ExitStatus::Failed, "store.unreadable", verdictSentence(inspection));
    // A page that is gone has versions too.
    const auto item = findRecord(inspection.items, *arguments.records.begin());
    const auto& key = item ? (*item)->key : *arguments.records.begin();
    const auto history = PageHistory::of(inspection, key);
    Reply reply{ExitStatus::Done, storeJson(store)};
    QJsonArray all;
    for (std::size_t at = 0; const auto& [file, flaw, isCurrent] : history.versions) {
        const bool isLastGood = at++ == history.lastGood;
        all.append(QJsonObject{{"id", jsonText(file.state.version)},
                               {"label", file.state.label},
                               {"time", file.state.time.toUTC().toString(Qt::ISODateWithMs)},
                               {"bytes", static_cast<qint64>(file.bytes.size())},
                               {"flaw", flaw},
                               {"current", isCurrent},
                               {"lastGood", isLastGood}});
        reply.text << QStringList{escapedForDisplay(file.state.version).leftJustified(16),
                                  file.state.time.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                                  sizeText(file.bytes.size()).rightJustified(10), file.state.label,
                                  history.remarkOn(at - 1)}
                          .join("  ")
                          .trimmed();
    }
    reply.json["path"] = jsonText(key);
    reply.json["versions"] = all;
    if (all.isEmpty())
        reply.text << Tr::tr("Neither a checkpoint nor git has “%1”.").arg(escapedForDisplay(key));
    return reply;
}

} // namespace bindery::cli
