#include "model/versions/Search.h"
#include "model/codecs/sqlite/Database.h"
#include "tests/model/versions/Contents.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/OwnData.h"
#include "tests/support/RagStores.h"

namespace bindery::test {
namespace {

const Store wiki{"pk", "/kb", "wiki"};

std::size_t update(const SharedContents& version)
{
    Progress progress;
    return must(updateSearchIndex(*version, progress));
}

std::size_t indexBodies(std::map<std::string, std::string> bodies)
{
    for (auto& [id, text] : bodies)
        text = pkPage(id, {}, text);
    return update(wikiOf(bodies));
}

QString found(std::string_view text, const Store& store = wiki)
{
    QStringList ids;
    for (const auto& hit : must(search(store, text, 10)))
        ids << escapedForDisplay(hit.id);
    return ids.join(' ');
}

} // namespace

class SearchTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsWordsAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("ids");
        for (const auto& [text, ids] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"cafe", "p1"},      {"CAFÉ", "p1"},         {"cafe\u0301", "p1"}, {"strasse", "p1"},
                 {"東京", "p2"},      {"京", "p2"},           {"京東", ""},         {"검색", "p2"},
                 {"config", "p3"},    {"figurat", "p3"},      {"re", "p1 p2 p3"},   {"cafe strasse", "p1"},
                 {"cafe config", ""}, {"cafe OR config", ""}, {"NOT near", "p3"},   {"NEAR(not", "p3"},
                 {"\"cafe", "p1"},    {"-cafe*", "p1"},       {"title:cafe", "p1"}, {"'; DROP TABLE items; --", ""},
                 {"\"*^", ""},        {"\"is not\"", "p3"},   {"\"not is\"", ""},   {"“is not” near", "p3"},
                 {"\"config\"", ""}})
            QTest::newRow(text) << text << ids;
    }

    void findsWordsAsPeopleTypeThem()
    {
        QFETCH(QString, text);
        QFETCH(QString, ids);
        const OwnData data;
        indexBodies({{"p1", "Café Straße"}, {"p2", "私は東京に住む 검색엔진"}, {"p3", "Reconfiguration is not near"}});
        auto hits = found(text.toStdString()).split(' ');
        hits.sort();
        QCOMPARE(hits.join(' '), ids);
    }

    void aSnippetHoldsThePhraseAndNotAnEarlierWordOfIt()
    {
        const OwnData data;
        std::string filler;
        for (int line = 0; line < 40; ++line)
            filler += "Something else entirely.\n";
        indexBodies({{"a", "The cold one.\n" + filler + "Open a Cold Kiln only.\n"}});
        for (const auto* query : {"\"cold kiln\"", "cold kiln"}) {
            const auto hit = must(search(wiki, query, 1)).at(0);
            QVERIFY2(hit.snippet.contains("Open a Cold Kiln"), hit.snippet.c_str());
            QVERIFY(hit.match.starts_with("Cold"));
        }
    }

    void aTitleRanksAboveManyMentionsAndThoseAboveOne()
    {
        const OwnData data;
        indexBodies({{"a", "kiln one two"}, {"b", "kiln kiln kiln"}, {"kiln", "one two three"}, {"z", "none"}});
        QCOMPARE(found("kiln"), "kiln b a");
        QCOMPARE(must(search(wiki, "kiln", 2)).size(), 2U);
    }

    void aRareWordAndAShortTextRankHigher()
    {
        const OwnData data;
        indexBodies({{"a", "kiln kiln glaze one"},
                     {"b", "kiln glaze glaze one"},
                     {"c", "kiln one two three four"},
                     {"d", "kiln"},
                     {"e", "none"},
                     {"f", "none"},
                     {"g", "none"},
                     {"h", "none"},
                     {"i", "none"}});
        QCOMPARE(found("kiln glaze"), "b a");
        QCOMPARE(found("kiln"), "a d b c");
    }

    void aCancelledUpdateStopsWithinAMebibyteAndIsFinishedLater()
    {
        const OwnData data;
        std::map<std::string, std::string> pages;
        for (const auto* id : {"a", "b", "c"})
            pages[id] = pkPage(id, {}, "kiln" + std::string(1'100'000, ' '));
        const auto whole = wikiOf(pages);
        Progress progress;
        auto cancelling = *whole;
        cancelling.source = [&](const VersionContents::Entry& entry) {
            progress.cancel();
            return whole->load(entry);
        };
        must(updateSearchIndex(cancelling, progress));
        QCOMPARE(found("kiln"), "a");
        QCOMPARE(update(whole), 2U);
        QCOMPARE(found("kiln"), "a b c");
    }

    void aLargeIndexIsMergedIntoOneSegment()
    {
        const OwnData data;
        std::map<std::string, std::string> bodies;
        for (int page = 0; page < 4100; ++page)
            bodies['p' + std::to_string(page)] = "word" + std::to_string(page);
        indexBodies(bodies);
        QCOMPARE(found("word4099"), "p4099");
        QCOMPARE(
            must(Database::open(searchIndexPath(wiki), false))->integer("SELECT count(DISTINCT segid) FROM terms_idx"),
            1);
    }

    void aSnippetLeavesOutBoldMarksAndWikilinkBrackets()
    {
        const OwnData data;
        indexBodies({{"a", "Evict by **size**, as in [[Layout]].\n"}});
        const auto snippet = must(search(wiki, "evict", 1)).at(0).snippet;
        QVERIFY2(snippet.ends_with("Evict by size, as in Layout."), snippet.c_str());
    }

    void aSnippetMarksTheMatchAndGivesItsLine()
    {
        const OwnData data;
        indexBodies({{"a", "First line.\nThe Café opens.\n"}});
        const auto hit = must(search(wiki, "cafe", 1)).at(0);
        QCOMPARE(hit.marks.size(), 1U);
        QCOMPARE(hit.snippet.substr(hit.marks[0].first, hit.marks[0].second - hit.marks[0].first), "Café");
        QVERIFY2(hit.snippet.ends_with("First line. The Café opens."), hit.snippet.c_str());
        QCOMPARE(hit.line, 11);
        QCOMPARE(hit.key, "wiki/a.md");
    }

    void failingPagesAreSearchedAndTheIndexFileIsNot()
    {
        const OwnData data;
        update(wikiOf({{"a", cutPkPage("a") + "kiln \xFF"}, {"index", "kiln"}}));
        QCOMPARE(found("kiln"), "a");
    }

    void documentsAndMemoriesAreSearched()
    {
        const OwnData data;
        const Sandbox sandbox;
        sandbox.write(rag::storePath,
                      rag::storeOf({rag::document("a"), rag::document("b")}, {rag::chunk("b", 0, "glaze")}));
        memory::writeRows(sandbox, {"mem_a"});
        update(contentsOfVersion(rag::storeIn(sandbox)));
        update(contentsOfVersion(memory::storeIn(sandbox)));
        QCOMPARE(found("glaze", rag::storeIn(sandbox)), "b");
        QCOMPARE(found("kiln", rag::storeIn(sandbox)), "");
        QCOMPARE(found("kiln", memory::storeIn(sandbox)), "mem_a");
    }

    void anUpdateReadsOnlyWhatChanged()
    {
        const OwnData data;
        QCOMPARE(indexBodies({{"a", "kiln"}, {"b", "glaze"}, {"c", "wheel"}}), 3U);
        QCOMPARE(indexBodies({{"a", "kiln"}, {"b", "glaze"}, {"c", "wheel"}}), 0U);
        QCOMPARE(indexBodies({{"a", "kiln"}, {"b", "slip"}}), 1U);
        QCOMPARE(found("kiln") + '|' + found("slip") + '|' + found("glaze") + '|' + found("wheel"), "a|b||");
    }

    void aDamagedIndexIsBuiltAgain()
    {
        const OwnData data;
        indexBodies({{"a", "kiln"}});
        data.write(pathBelow(data.path(), searchIndexPath(wiki)).value(), std::string(5000, 'x'));
        QCOMPARE(indexBodies({{"a", "kiln"}}), 1U);
        // Only a search meets this damage.
        must(Database::open(searchIndexPath(wiki), false))->execute("DELETE FROM terms_docsize");
        QVERIFY(!search(wiki, "kiln", 1));
        QCOMPARE(indexBodies({{"a", "kiln"}}), 1U);
        QCOMPARE(found("kiln"), "a");
    }

    void aNewerIndexIsLeftAlone()
    {
        const OwnData data;
        indexBodies({{"a", "kiln"}});
        must(Database::open(searchIndexPath(wiki), false))->execute("PRAGMA user_version = 2");
        const auto before = data.contents();
        Progress progress;
        QCOMPARE(updateSearchIndex(*wikiOf({}), progress).error().number, ENOTSUP);
        QCOMPARE(data.contents(), before);
    }
};

const Suite<SearchTest> searchSuite;

} // namespace bindery::test

#include "SearchTest.moc"
