// Whatever a restore or a safe repair of a JSON store is not about stays as it is, or is listed as a loss.

#include "tests/model/formats/jsonrag/RagTexts.h"
#include "tests/repair/formats/jsonrag/RagRig.h"
#include "tests/support/OwnData.h"

#include <QJsonDocument>

namespace bindery::test {
namespace {

using namespace rag;
namespace fs = std::filesystem;

const std::string fileInLock = rag::lockPath + "/.tmp." + uuid('5');

std::string withRootMember(const std::string& store)
{
    return edited(store, "{", "{\"version\":3,");
}

/// As an editor or an early release lays it out.
std::string indented(const std::string& store)
{
    return replaced(replaced(replaced(store, "[{", " [\r\n  {"), "},{", "},\r\n  {"), "}]", "}\r\n]") + "\r\n";
}

QString lossesOf(const Outcome& outcome)
{
    QStringList ids;
    for (const auto& loss : outcome.plan.value().losses())
        ids << escapedForDisplay(loss.id);
    return ids.join(' ');
}

void leaveUpdate(const RagRig& rig, const std::string& path, const std::string& bytes)
{
    rig.sandbox.write(storePath, rig.sound);
    rig.sandbox.write(path, bytes);
    if (path == fileInLock)
        writeLock(rig.sandbox, rag::lockPath, '1', rig.longAgo());
}

} // namespace

class RagKeepingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRestoreKeepsAllElse_data()
    {
        QTest::addColumn<std::string>("whole");
        QTest::addColumn<std::string>("without");
        const auto row = [](const char* name, const std::function<std::string(const std::string&)>& style) {
            QTest::newRow(name) << style(ragStore("abc")) << style(ragStore("ab"));
        };
        row("a member before the lists", withRootMember);
        row("a member after them", [](const auto& store) { return extended(store, "\"meta\":{\"model\":1e999}"); });
        row("white space and a mark", [](const auto& store) { return bom + indented(store); });
        row("a hidden list",
            [](const auto& store) { return edited(store, "{", "{\"chunks\":[" + chunk("z", 0) + "],"); });
        row("members of chunks",
            [](const auto& store) { return replaced(store, "\"index\":0", "\"index\":0,\"page\":7"); });
        const auto [b, a] = std::pair(document("b"), document("a"));
        QTest::newRow("an order of its own")
            << storeOf({b, a, document("c")}, {chunk("a", 1), chunk("b", 0), chunk("a", 0), chunk("c", 0)})
            << storeOf({b, a}, {chunk("a", 1), chunk("b", 0), chunk("a", 0)});
        const auto dated = [](const std::string& id, const char* time) {
            const auto text = document(id);
            return text.substr(0, text.rfind(':') + 1) + time + '}';
        };
        QTest::newRow("in the middle") << storeOf({dated("c", "1"), dated("b", "2"), dated("a", "3")},
                                                  {chunk("c", 0), chunk("b", 0), chunk("a", 0)})
                                       << storeOf({dated("c", "1"), dated("a", "3")}, {chunk("c", 0), chunk("a", 0)});
    }
    void aRestoreKeepsAllElse()
    {
        QFETCH(std::string, whole);
        QFETCH(std::string, without);
        for (const bool onlyMissing : {true, false}) {
            const OwnData data;
            RagRig rig;
            rig.sandbox.write(storePath, whole);
            rig.run({"checkpoint"});
            rig.sandbox.write(storePath, without);
            COMPARE_STATUS(rig.repair({{.version = "checkpoint:1", .onlyMissing = onlyMissing}}), Status::Done);
            QCOMPARE(rig.live(), whole);
        }
    }

    void aLegacyStoreKeepsItsShapeAndItsChunksTheirMembers()
    {
        const OwnData data;
        RagRig rig;
        const auto legacy = [](const char* ids) {
            return asLegacy(replaced(ragStore(ids), "\"index\":0", "\"index\":0,\"page\":7"));
        };
        rig.sandbox.write(storePath, legacy("ab"));
        rig.run({"checkpoint"});
        rig.sandbox.write(storePath, legacy("a"));
        COMPARE_STATUS(rig.repair({{.version = "checkpoint:1", .onlyMissing = true}}), Status::Done);
        const auto parsed = [](const std::string& text) {
            return QJsonDocument::fromJson(QByteArray::fromStdString(text));
        };
        QCOMPARE(parsed(rig.live()), parsed(legacy("ab")));
    }

    void aCorruptStorePassesOnItsMembers()
    {
        const OwnData data;
        RagRig rig;
        rig.sandbox.write(storePath, rig.sound);
        rig.run({"checkpoint"});
        rig.sandbox.write(storePath, withRootMember(rig.sound).substr(0, 60));
        COMPARE_STATUS(rig.repair({.selection = {.version = "checkpoint:1"}, .acceptLoss = true}), Status::Done);
        QCOMPARE(rig.live(), withRootMember(rig.sound));
    }

    void theGateSeesEveryMember_data()
    {
        QTest::addColumn<std::string>("live");
        QTest::addColumn<QString>("lost");
        const auto sound = ragStore("ab");
        QTest::newRow("of the root") << withRootMember(sound) << "member:version";
        QTest::newRow("an empty one") << extended(sound, "\"tags\":[]") << "";
        QTest::newRow("a URL") << edited(sound, document("b"), extended(document("b"), "\"url\":\"b.html\"")) << "b";
        QTest::newRow("a source") << edited(sound, document("b"), document("b", "upload:b.md")) << "b";
        QTest::newRow("of a document") << edited(sound, document("a"), extended(document("a"), "\"by\":[1]")) << "a";
        QTest::newRow("of a chunk") << edited(sound, chunk("b", 0), extended(chunk("b", 0), "\"page\":7")) << "b";
        QTest::newRow("only white space") << indented(sound) << "";
    }
    void theGateSeesEveryMember()
    {
        QFETCH(std::string, live);
        QFETCH(QString, lost);
        RagRig rig;
        rig.sandbox.write(storePath, live);
        rig.sandbox.write("saved.json", rig.sound);
        QCOMPARE(lossesOf(rig.repair({{.version = rig.sandbox.path("saved.json")}})), lost);
        QCOMPARE(rig.live(), lost.isEmpty() ? rig.sound : live);
    }

    void aSafeRepairKeepsEveryOtherByte()
    {
        RagRig rig;
        const auto styled = [](const std::string& store) {
            return edited(indented(store), "{", "{ \"\\u0076\" : 3 , ");
        };
        const auto spaced = edited(document("b"), "}", " }");
        const std::vector chunks{chunk("a", 0), chunk("b", 0)};
        rig.sandbox.write(
            storePath,
            styled(storeOf({document("a"), edited(spaced, " }", ",\"url\":null }"), document("a")}, chunks)));
        COMPARE_STATUS(rig.repair(), Status::Done);
        QCOMPARE(rig.live(), styled(storeOf({document("a"), spaced}, chunks)));
    }

    void aHiddenUrlIsUncoveredOnlyOnRequest()
    {
        RagRig rig;
        const auto withUrl = extended(document("a"), "\"url\":\"old.html\"");
        rig.sandbox.write(storePath, storeOf({extended(withUrl, "\"url\":null")}, {chunk("a", 0)}));
        COMPARE_STATUS(rig.repair(), Status::NothingToDo);
        const auto outcome = rig.repair(choosing("json-rag.document.null-url"));
        QVERIFY(outcome.plan.value().repairs.back().details.first().contains("old.html"));
        QCOMPARE(rig.live(), storeOf({withUrl}, {chunk("a", 0)}));
    }

    void aNumberThatMayBeCutIsNotClosedAsItStands()
    {
        RagRig rig;
        const auto open = rig.sound.substr(0, rig.sound.size() - 1);
        rig.sandbox.write(storePath, open + ",\"count\":12");
        COMPARE_STATUS(rig.repair(), Status::NothingToDo);
        QCOMPARE(lossesOf(rig.repair(choosing("json-rag.file.cut"))), "member:count");
        rig.sandbox.write(storePath, open + ",\"count\":12\n");
        COMPARE_STATUS(rig.repair(), Status::Done);
    }

    void aSalvageKeepsUnknownMembers_data()
    {
        QTest::addColumn<std::string>("damaged");
        QTest::addColumn<std::string>("salvaged");
        const auto first = [](const std::string& record) { return edited(record, "{", "{\"meta\":{\"page\":7},"); };
        const auto holed = [](const std::string& store) { return edited(store, "Lost\"", std::string(5, '\0')); };
        const auto [a, b] = std::pair(document("a"), document("b"));
        const auto [lost, kept] = std::pair(chunk("a", 0, "Lost"), chunk("b", 0));
        QTest::newRow("first in a chunk")
            << holed(storeOf({a, b}, {lost, first(kept)})) << storeOf({a, b}, {first(kept)});
        const auto hit = edited(a, "Title a", "Lost");
        QTest::newRow("first in a document") << holed(storeOf({hit, first(b)}, {kept})) << storeOf({first(b)}, {kept});
        QTest::newRow("after the lists") << holed(extended(storeOf({a, b}, {lost, kept}), "\"version\":3"))
                                         << extended(storeOf({a, b}, {kept}), "\"version\":3");
        QTest::newRow("between the lists")
            << holed(edited(storeOf({hit, b}, {kept}), "\"chunks\"", "\"version\":3,\"chunks\""))
            << extended(storeOf({b}, {kept}), "\"version\":3");
        const auto store = storeOf({b}, {first(kept)});
        QTest::newRow("in the cut chunk")
            << store.substr(0, store.find("0.8"))
            << storeOf({b}, {extended(chunk("b", 0, "Text", "[]"), "\"meta\":{\"page\":7}")});
    }
    void aSalvageKeepsUnknownMembers()
    {
        QFETCH(std::string, damaged);
        QFETCH(std::string, salvaged);
        RagRig rig;
        rig.sandbox.write(storePath, damaged);
        COMPARE_STATUS(rig.repair({.selection = {.chosen = {{"json-rag.file.garbled"}, {"json-rag.file.cut"}}},
                                   .acceptLoss = true}),
                       Status::Done);
        QCOMPARE(rig.live(), salvaged);
    }

    void endlessNestingAfterAHoleIsRefusedQuickly()
    {
        RagRig rig;
        rig.sandbox.write(storePath, rig.sound.substr(0, rig.sound.size() - 2) + '\0'
                                         + QByteArray("{\"x\":").repeated(20'000).toStdString());
        QCOMPARE(findingsOf(rig.examine().inspection, "json-rag.file.garbled").at(0).repair, RepairClass::Refused);
    }

    void anUpdateThatOnlyATemporaryFileHasGoesOnlyOnRequest_data()
    {
        QTest::addColumn<std::string>("path");
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<bool>("isSafe");
        const auto torn = [](const std::string& store) { return store.substr(0, store.size() - 12); };
        const auto old = storePath + ".tmp";
        QTest::newRow("in a lock, a new document") << fileInLock << ragStore("abc") << false;
        QTest::newRow("in a lock, torn") << fileInLock << torn(ragStore("abc")) << false;
        QTest::newRow("in a lock, a removal") << fileInLock << ragStore("a") << true;
        QTest::newRow("beside it, a new document") << old << torn(ragStore("abc")) << false;
        QTest::newRow("beside it, nothing new") << old << torn(ragStore("ab")) << true;
    }
    void anUpdateThatOnlyATemporaryFileHasGoesOnlyOnRequest()
    {
        QFETCH(std::string, path);
        QFETCH(std::string, bytes);
        QFETCH(bool, isSafe);
        RagRig rig;
        leaveUpdate(rig, path, bytes);
        QCOMPARE(rig.preview(rig.store).repairs.at(0).details.join(' ').contains("Title c"), !isSafe);
        rig.repair();
        QCOMPARE(rig.sandbox.exists(path), !isSafe);
        rig.repair(choosing(path == fileInLock ? "json-rag.lock.stale" : "json-rag.temporary.torn"));
        QVERIFY(!rig.sandbox.exists(path));
    }

    void anInterruptedClearingIsSettledWithoutTheChoice()
    {
        RagRig rig;
        leaveUpdate(rig, fileInLock, ragStore("abc"));
        rig.fileSystem.hook = [isDead = false](Request& request, const SystemCall& systemCall) mutable {
            isDead = isDead || (request.call == Call::Rename && request.path.ends_with(recoveryPath));
            return isDead ? failWith(EIO) : systemCall();
        };
        COMPARE_STATUS(rig.repair(choosing("json-rag.lock.stale")), Status::Partial);
        rig.watch({});
        COMPARE_STATUS(rig.undo(), Status::Done);
        QVERIFY(!rig.hasLock() && rig.history().unsettled() == nullptr);
    }

    void embeddingsThatWereNeverPublishedCount()
    {
        RagRig rig;
        leaveUpdate(rig, fileInLock, rig.sound);
        rig.sandbox.write(storePath, replaced(rig.sound, "[0.6,0.8]", "[]"));
        COMPARE_STATUS(rig.repair(), Status::NothingToDo);
        COMPARE_STATUS(rig.repair(choosing("json-rag.temporary.complete")), Status::Done);
        QCOMPARE(rig.live(), rig.sound);
    }

    void anEmptyTemporaryFolderDoesNotWedgeTheLock()
    {
        RagRig rig;
        rig.sandbox.makeFolder(fileInLock);
        writeLock(rig.sandbox, rag::lockPath, '1', rig.longAgo());
        QCOMPARE(rig.examine().inspection.lock.state, LockState::Stale);
        COMPARE_STATUS(rig.repair(), Status::Done);
        QVERIFY(!rig.hasLock());
        COMPARE_STATUS(rig.purge(), Status::Done);
    }

    void aReadOnlyFolderIsUnavailableAndNothingIsOffered()
    {
        RagRig rig;
        const AsOrdinaryUser user(rig.sandbox);
        QCOMPARE(rig.examine().inspection.owner.value().verdict, "ok");
        fs::permissions(rig.sandbox.path("data"), fs::perms(0555));
        const auto examination = rig.examine();
        fs::permissions(rig.sandbox.path("data"), fs::perms(0755));
        QCOMPARE(examination.inspection.owner.value().verdict, "unavailable");
        QCOMPARE(findingsOf(examination.inspection, "json-rag.folder.unwritable").size(), 1);
        QCOMPARE(findingsOf(examination.inspection, "json-rag.file.bom").at(0).repair, RepairClass::Refused);
        QCOMPARE(examination.offers.blockers.at(0).code(), "store.read-only");
    }

    void anotherUsersFolderRaisesNoAlarmAndNothingIsOffered()
    {
        if (::geteuid() != 0)
            QSKIP("Only root can give a folder away");
        RagRig rig;
        {
            const AsOrdinaryUser handsItOver(rig.sandbox);
        }
        const Sandbox elsewhere;
        QCOMPARE(::chown(rig.sandbox.path("data").c_str(), 4321, 4321), 0);
        const AsOrdinaryUser user(elsewhere);
        const auto examination = rig.examine();
        QCOMPARE(examination.inspection.owner.value().verdict, "ok");
        QCOMPARE(problemCodes(examination.inspection), "json-rag.file.bom");
        QCOMPARE(examination.offers.all.at(0).repairClass, RepairClass::Refused);
    }
};

const Suite<RagKeepingTest> ragKeepingSuite;

} // namespace bindery::test

#include "RagKeepingTest.moc"
