#include "repair/formats/jsonrag/JsonRagRepairer.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/jsonrag/Codes.h"
#include "model/formats/jsonrag/Names.h"
#include "model/store/Formats.h"
#include "repair/formats/jsonrag/Edits.h"
#include "repair/formats/jsonrag/Lease.h"
#include "repair/formats/jsonrag/Planning.h"
#include "repair/formats/jsonrag/Recovery.h"
#include "repair/formats/jsonrag/Salvage.h"

namespace bindery::jsonrag {
namespace {

/// A small store whose last chunk breaks off in its embedding.
std::string cutDemoStore()
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> articles{{
        {"Resetting a password", "Open Settings, pick Security and choose Reset. The link in the mail lasts one hour."},
        {"Changing your plan", "A change takes effect at once. The unused days of the old plan are credited."},
        {"Exporting your data", "Ask for an export under Settings. A mail tells you when the archive is ready."},
        {"Closing an account", "Export your data first. A closed account is erased after thirty days."},
    }};
    constexpr std::size_t dimensions = 8;
    std::vector<std::string> documents;
    std::vector<std::string> chunks;
    for (const auto& [title, text] : articles) {
        const auto id = json::quoted(uuidFrom(title));
        std::vector<std::string> numbers;
        for (const char letter : text.substr(0, dimensions))
            numbers.push_back(QString::number((letter - 100) / 97.0, 'g', 12).toStdString());
        documents.push_back(R"({"id":)" + id + R"(,"title":)" + json::quoted(title)
                            + R"(,"source":"","type":"md","createdAt":1772443800000})");
        chunks.push_back(R"({"id":)" + json::quoted(uuidFrom(text)) + R"(,"documentId":)" + id + R"(,"text":)"
                         + json::quoted(text) + R"(,"embedding":)" + json::arrayOf(numbers) + R"(,"index":0})");
    }
    const auto whole = R"({"documents":)" + json::arrayOf(documents) + R"(,"chunks":)" + json::arrayOf(chunks) + '}';
    return whole.substr(0, whole.size() - 60);
}

} // namespace

const Format& JsonRagRepairer::format() const
{
    return *findFormat(formatName);
}

void JsonRagRepairer::plan(const Inspection& inspection, const Selection& selection, Plan& plan) const
{
    Planning planning{inspection, scanOf(inspection), selection, plan};
    planLocks(planning);
    planSidecars(planning);
    planStoreFile(planning);
    requireLock(planning);
}

bool JsonRagRepairer::planPromotion(const Inspection& inspection, const std::string& version, Plan& plan) const
{
    // A stale lock is cleared only if there turns out to be something to write.
    const Selection nothingElse{.only = {"promote"}};
    Planning planning{inspection, scanOf(inspection), nothingElse, plan};
    if (inspection.lock.state != LockState::Held)
        planLocks(planning);
    planPromotionOf(planning, version);
    requireLock(planning);
    return true;
}

Result<> JsonRagRepairer::salvage(const Inspection& /*inspection*/, const std::string& /*path*/,
                                  const std::string& bytes, RecordSink& sink) const
{
    return salvageStore(bytes, sink);
}

LockAttempt<OwnerLock> JsonRagRepairer::tryLock(const Store& store, const WritableFolder& root,
                                                const Clock& clock) const
{
    return Lease::tryTake(store, root, clock);
}

Result<bool> JsonRagRepairer::clearLock(const Store& store, const WritableFolder& root, const Clock& clock,
                                        const Step& step, const WritableFolder& quarantine,
                                        const std::string& slot) const
{
    return recoverLock(store, root, clock, step, quarantine, slot);
}

QString JsonRagRepairer::likelyWriter(const Inspection& /*inspection*/, const Finding& finding) const
{
    const auto* kind = finding.kind;
    if (kind == &kinds::wedgedLock)
        return Tr::tr("Something puts files into the lock directory: a file manager, a sync client or a backup tool.");
    if (kind == &kinds::staleLock)
        return Tr::tr("The application is killed while it works, or is a release from 0.1.1190 to 0.1.1225, which on "
                      "Node cannot remove its lock.");
    if (kind == &kinds::cut || kind == &kinds::blank || kind == &kinds::unclosed || kind == &kinds::tornTemporary
        || kind == &kinds::wholeTemporary)
        return Tr::tr(
            "The likely cause is a kill, a full disk or a power cut during a save, which veryfront never syncs.");
    if (kind == &kinds::mixedDimensions)
        return Tr::tr("Two instances of the application probably use different models.");
    return Tr::tr("veryfront does not write this itself. The likely writer is an editor, a script or a merge.");
}

std::vector<DemoFile> JsonRagRepairer::demoFiles() const
{
    const QDateTime crash(QDate(2026, 3, 2), QTime(9, 30), Qt::UTC);
    const std::string store = "help-desk/data/index.json";
    const auto lock = lockNameOf(store) + '/';
    const auto token = uuidFrom(store);
    const auto time = std::to_string(crash.toMSecsSinceEpoch());
    return {{store, cutDemoStore(), crash},
            {lock + std::string(ownerName), R"({"token":")" + token + R"(","createdAtMs":)" + time + "}\n", crash},
            {lock + token + std::string(leaseSuffix), time + '\n', crash}};
}

} // namespace bindery::jsonrag
