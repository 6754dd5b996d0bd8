// What every store of records gets: the content checks, removal, and queries.

#include "tests/support/Suite.h"

#include "tests/contract/WrittenRecords.h"

#include <cmath>

namespace bindery::test {
namespace {

using Entries = std::vector<WrittenRecords::Entry>;

const std::string applying = " --apply --stopped --accept-loss";

Vector direction(int number)
{
    const auto angle = 0.1F * static_cast<float>(number);
    return {std::cos(angle), std::sin(angle), 0};
}

/// a00 to a11, with vectors of length 1, each near the one before.
Entries sound(const Entries& more = {})
{
    Entries entries;
    for (int number = 0; number < 12; ++number) {
        const auto digits = QString::number(number).rightJustified(2, '0').toStdString();
        entries.push_back({'a' + digits, "Text " + digits, direction(number), number < 3 ? "first.md" : "notes.md"});
    }
    entries.insert(entries.end(), more.begin(), more.end());
    return entries;
}

Entries flawed()
{
    return sound({{"b-copy", "Text 05", direction(5)},
                  {"c-blank", " ", direction(20)},
                  {"d-zero", "Zero", {0, 0, 0}},
                  {"e-one", "One", direction(25)},
                  {"f-odd", "Odd", {0, 3, 4}},
                  {"g-two", "Two", direction(25)},
                  {"h-copy", "Text 05", direction(5)}});
}

const QString soundIds = "a00 a01 a02 a03 a04 a05 a06 a07 a08 a09 a10 a11";

} // namespace

class ContentTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { WrittenRecords::addFormats(); }

    void eachFlawIsFoundWithItsRecords()
    {
        QFETCH_GLOBAL(QString, format);
        WrittenRecords store(format, flawed());
        QCOMPARE(store.flaws(),
                 (QStringList{"record.duplicate 2 b-copy h-copy", "record.blank 1 c-blank", "vector.zero 1 d-zero",
                              "vector.shared 2 e-one g-two", "vector.odd-length 1 f-odd"}));
        const auto answer = store.run("inspect @store");
        QCOMPARE(answer["headline"], "Has flaws");
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer["facets"]["duplicate"], 2);
        QCOMPARE(store.text("inspect @store").contains("Sources: notes.md (2)."), store.hasSources);
    }

    void whatOnlyLooksAlikeIsNoFlaw()
    {
        QFETCH_GLOBAL(QString, format);
        WrittenRecords store(format, sound({{"b", "Text 05", direction(5), "another.md"},
                                            {"c", "Text 06", direction(30)},
                                            {"d", "TEXT  07", direction(7)}}));
        QCOMPARE(store.flaws(), QStringList());
        WrittenRecords unnormalised(format, sound({{"b", "B", {0, 3, 4}}, {"c", "C", {1, 3, 4}}}));
        QCOMPARE(unnormalised.flaws(), QStringList());
    }

    void aCopyMayDifferByRounding()
    {
        QFETCH_GLOBAL(QString, format);
        auto rounded = direction(5);
        rounded[0] += 1e-6F;
        QCOMPARE(WrittenRecords(format, sound({{"b", "Text 05", rounded}})).flaws(),
                 QStringList{"record.duplicate 1 b"});
        rounded[2] += 0.01F;
        QCOMPARE(WrittenRecords(format, sound({{"b", "Text 05", rounded}})).flaws(), QStringList());
    }

    void aVectorThatIsNotFiniteIsDamage()
    {
        QFETCH_GLOBAL(QString, format);
        if (format == "json-rag")
            QSKIP("JSON has no such number, so the whole store is rejected");
        auto entries = sound({{"b", "B", {1, INFINITY, 0}}});
        entries[1].vector[0] = NAN;
        WrittenRecords store(format, entries);
        QCOMPARE(store.flaws(), QStringList{"vector.not-finite 2 a01 b"});
        QCOMPARE(store.run("inspect @store")["headline"], "Damaged");
        QVERIFY(store.text("nearest @store --item b").contains("NaN or infinity"));
        QCOMPARE(store.run("nearest @store --item a00 --expect b")["expected"]["cause"], "no-vector");
        COMPARE_EXIT(store.run("repair @store --choose vector.not-finite" + applying), 0);
    }

    void aRemovalIsAChoiceAndALossAndIsUndone()
    {
        QFETCH_GLOBAL(QString, format);
        WrittenRecords store(format, flawed());
        const auto all = store.exported();
        QCOMPARE(store.run("repair @store --apply --stopped")["applied"], false);
        const auto unaccepted = store.run("repair @store --choose record.duplicate --apply --stopped");
        QCOMPARE(unaccepted.list("lost"), "b-copy h-copy");
        QCOMPARE(unaccepted.list("refusals", "code"), "loss.not-accepted");
        QCOMPARE(store.exported(), all);

        const std::string choices =
            "repair @store --choose record.duplicate,record.blank,vector.shared,vector.odd-length,"
            + std::string(format == "json-rag" ? "json-rag.embedding.zero" : "vector.zero");
        const auto preview = store.run(choices);
        QCOMPARE(preview["lost"].toArray().size(), 7);
        COMPARE_EXIT(store.run(choices + applying + " --plan " + preview["plan"].toString().toStdString()), 0);
        QCOMPARE(store.exported(), soundIds);
        QCOMPARE(store.flaws(), QStringList());
        QCOMPARE(store.run("inspect @store")["counts"]["items"], 12);
        COMPARE_EXIT(store.run("undo @store --stopped"), 0);
        QCOMPARE(store.exported(), all);
    }

    void whatBinderyRemovedHasNotVanished()
    {
        QFETCH_GLOBAL(QString, format);
        WrittenRecords store(format, flawed());
        COMPARE_EXIT(store.run("checkpoint @store"), 0);
        QCOMPARE(store.run("repair @store --choose record.duplicate" + applying)["applied"], true);
        QVERIFY(!store.run("inspect @store").list("findings", "code").contains("history.vanished"));
        QCOMPARE(store.run("diff @store --from checkpoint:latest")["removed"].toArray().size(), 2);
    }

    void whatWasRemovedAndRestoredCanVanishAgain()
    {
        QFETCH_GLOBAL(QString, format);
        WrittenRecords store(format, sound());
        const auto hasVanished = [&] {
            return store.run("inspect @store").list("findings", "code").contains("history.vanished");
        };
        COMPARE_EXIT(store.run("checkpoint @store"), 0);
        QCOMPARE(store.run("remove @store --item a00" + applying)["applied"], true);
        QCOMPARE(store.run("promote @store checkpoint:1 --missing" + applying)["applied"], true);
        QVERIFY(!hasVanished());
        if (format == "chroma")
            QSKIP("A restored record waits in Chroma's queue, where Bindery does not remove it.");
        // Without its journal entry, this removal is one that another program made.
        QCOMPARE(store.run("remove @store --item a00" + applying)["applied"], true);
        QVERIFY(!hasVanished());
        for (const auto& [path, content] : store.sandbox.contents()) {
            if (path.ends_with("/0003/record.json"))
                store.sandbox.remove(path);
        }
        QVERIFY(hasVanished());
    }

    void namedRecordsAreExportedAndRemoved()
    {
        QFETCH_GLOBAL(QString, format);
        WrittenRecords store(format, sound());
        const std::string named =
            store.hasSources ? " --item a11 --source first.md" : " --item a11 --item a00 --item a01 --item a02";
        QCOMPARE(store.exported(named), "a00 a01 a02 a11");
        QCOMPARE(store.run("remove @store" + named).list("lost"), "a00 a01 a02 a11");
        COMPARE_EXIT(store.run("remove @store --apply --stopped" + named), 4);
        for (const auto* wrong : {"", " --item nobody", " --source nowhere.md", " --item a00 --collection other"})
            COMPARE_EXIT(store.run("remove @store" + applying + wrong), 2);
        QCOMPARE(store.exported(), soundIds);
        COMPARE_EXIT(store.run("remove @store" + named + applying), 0);
        QCOMPARE(store.exported(), "a03 a04 a05 a06 a07 a08 a09 a10");
        COMPARE_EXIT(store.run("undo @store --stopped"), 0);
        QCOMPARE(store.exported(), soundIds);
    }

    void aQueryGivesTheNearestAndTheRankOfTheExpected()
    {
        QFETCH_GLOBAL(QString, format);
        WrittenRecords store(format, sound({{"b-copy", "Text 01", direction(1), "first.md"}}));
        const auto contents = store.sandbox.contents();
        const auto answer = store.run("nearest @store --item a00 --top 4 --expect a03");
        QCOMPARE(answer.list("hits", "id"), "a00 a01 b-copy a02");
        QCOMPARE(answer["hits"][1]["duplicate"], false);
        QCOMPARE(answer["hits"][2]["duplicate"], true);
        QCOMPARE(answer["expected"]["rank"], 5);
        QCOMPARE(answer["expected"]["cause"], "outranked");
        QVERIFY(answer["expected"]["reason"].toString().contains("Without that its rank would be 4"));
        QCOMPARE(answer.list("ownerHits", "id"), format == "chroma" ? "a00 a01 b-copy a02" : "");
        QCOMPARE(store.run("nearest @store --item a11 --expect a10")["expected"]["ownerRank"], 2);
        QVERIFY(store.sandbox.contents() == contents);

        store.sandbox.write("query.json", "[0.7, 0.65, 0]");
        QCOMPARE(store.run("nearest @store --vector @query.json --top 1").list("hits", "id"), "a07");
        QCOMPARE(store.run("nearest @store --text [1,0,0] --embed-with cat --top 1").list("hits", "id"), "a00");
    }

    void aBadQueryNamesItsCause()
    {
        QFETCH_GLOBAL(QString, format);
        WrittenRecords store(format, sound());
        store.sandbox.write("short.json", "[1, 0]");
        const std::vector<std::tuple<std::string, int, QString>> all{
            {"--vector @short.json", 2, "has 2 dimensions, and the collection's vectors have 3"},
            {"--vector @none.json", 2, "No such file"},
            {"--item nobody", 2, "no record “nobody”"},
            {"--item a00 --expect nobody", 2, "no record “nobody”"},
            {"--item a00 --collection other", 2, "no collection “other”"},
            {"--item a00 --vector @short.json", 2, "in one way"},
            {"--item a00 --top none", 2, "a number above 0"},
            {"--text kiln", 2, "go together"},
            {"--text kiln --embed-with false", 3, "failed with status 1"},
            {"--text kiln --embed-with cat", 3, "printed no vector"}};
        for (const auto& [options, status, cause] : all) {
            const auto answer = store.run("nearest @store " + options);
            COMPARE_EXIT(answer, status);
            QVERIFY2(answer["message"].toString().contains(cause), qPrintable(answer["message"].toString()));
        }
    }
};

const Suite<ContentTest> contentSuite;

} // namespace bindery::test

#include "ContentTest.moc"
