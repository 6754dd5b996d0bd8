// Stores of records are compared and restored by their content. The toy format shows that no format does that itself.

#include "tests/repair/Desk.h"
#include "tests/support/Collections.h"
#include "tests/support/RagStores.h"
#include "tests/support/ToyFormat.h"

#include <QJsonArray>

#include <random>

namespace bindery::test {
namespace {

using Rows = std::vector<toy::Row>;

const std::string longText =
    "Fire the kiln slowly until the cones bend, and let it cool for a whole night before opening.";
const std::string editedText =
    "Fire the kiln slowly until the cones bend, and let it cool for two nights before opening.";

/// Each change as "kind id", with "<" and the id that it had.
QString changesIn(const QJsonObject& diff)
{
    QStringList all;
    for (const QJsonValue change : diff["changes"].toArray())
        all << change["kind"].toString() + ' ' + change["id"].toString()
                   + (change["oldId"].isString() ? '<' + change["oldId"].toString() : QString());
    return all.join("; ");
}

std::string sentenceFrom(std::mt19937& random)
{
    std::string text;
    for (int word = 0; word < 40; ++word)
        text += std::to_string(random() % 100'000) + ' ';
    return text;
}

} // namespace

class MatchingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void recordsAreMatched_data()
    {
        QTest::addColumn<Rows>("before");
        QTest::addColumn<Rows>("after");
        QTest::addColumn<QString>("changes");
        const auto row = [](const char* name, const Rows& before, const Rows& after, const char* changes) {
            QTest::newRow(name) << before << after << changes;
        };
        row("the id comes first", {{"a", "One"}, {"b", "Two"}}, {{"a", "Two"}, {"b", "One"}}, "changed a; changed b");
        row("a new id", {{"a", "One"}}, {{"x", "One"}}, "renamed x<a");
        row("a repeated text loses a copy", {{"a", "One"}, {"b", "One"}, {"c", "One"}}, {{"x", "One"}, {"y", "One"}},
            "removed c; renamed x<a; renamed y<b");
        row("a repeated text gains a copy", {{"a", "One"}}, {{"a", "One"}, {"x", "One"}}, "added x");
        row("a repeated text keeps its source", {{"a", "One", "p"}, {"b", "One", "q"}}, {{"x", "One", "q"}},
            "removed a; renamed x<b");
        row("a text moves to another source", {{"a", "One", "p"}}, {{"x", "One", "q"}}, "renamed x<a");
        row("another model", {{"a", "One"}}, {{"x", "One", "notes.md", "1,0,0"}}, "changed x<a");
        row("an edit", {{"a", longText}}, {{"x", editedText}}, "changed x<a");
        row("a like text of another source", {{"a", longText, "p"}}, {{"x", editedText, "q"}}, "removed a; added x");
        row("a like text without a source", {{"a", longText, ""}}, {{"x", editedText, ""}}, "removed a; added x");
        row("another text of that source", {{"a", longText}}, {{"x", "Celadon is a green glaze from the old kilns."}},
            "removed a; added x");
        row("blank texts of two sources", {{"a", " ", "p"}}, {{"x", " ", "q"}}, "removed a; added x");
        row("ids count positions, and one goes", {{"0", "A"}, {"1", "B"}, {"2", "C"}}, {{"0", "B"}, {"1", "C"}},
            "removed 0; renamed 0<1; renamed 1<2");
        row("ids count positions, and one comes", {{"0", "B"}, {"1", "C"}}, {{"0", "A"}, {"1", "B"}, {"2", "C"}},
            "added 0; renamed 1<0; renamed 2<1");
        row("a collection has a new name", {{"a", "One", "p", "1", "old"}}, {{"x", "One", "p", "1", "new"}},
            "renamed x<a");
        row("another collection has that id", {{"a", "One", "p", "1", "old"}}, {{"a", "Two", "p", "1", "new"}},
            "removed a; added a");
        row("a collection that stays has lost it", {{"a", "One", "p", "1", "live"}, {"b", "Two", "p", "1", "live"}},
            {{"b", "Two", "p", "1", "live"}, {"a", "One", "p", "1", "test"}}, "removed a; added a");
        row("a field holds a random id", {{"a", "One", "n/0f1e2d3c-1111-4222-8333-444455556666"}},
            {{"x", "One", "n/aa1e2d3c-9999-4222-8333-444455550000"}}, "renamed x<a");
    }

    void recordsAreMatched()
    {
        QFETCH(Rows, before);
        QFETCH(Rows, after);
        QFETCH(QString, changes);
        Desk desk;
        toy::write(desk.sandbox, "old", before);
        toy::write(desk.sandbox, "new", after);
        QCOMPARE(changesIn(desk.run("diff @old @new").json), changes);

        const auto removed = desk.run("diff @old @new")["removed"].toArray().size();
        const auto restored = desk.run("promote @new @old --missing --apply --stopped");
        QCOMPARE(restored.list("lost"), "");
        QCOMPARE(std::ssize(linesOf(desk.sandbox.read("new/toy.tsv"))), std::ssize(after) + removed);
        QCOMPARE(desk.run("diff @old @new").list("removed"), "");

        desk.run("promote @new @old --apply --stopped --accept-loss");
        QCOMPARE(changesIn(desk.run("diff @old @new").json), "");
    }

    void newIdsAreOneLineAndNoLoss()
    {
        Desk desk;
        toy::write(desk.sandbox, "old", {{"a", "One", "n/0f1e2d3c-1111-4222-8333-444455556666"}, {"b", "Two"}});
        toy::write(desk.sandbox, "new", {{"a", "One", "n/0f1e2d3c-1111-4222-8333-444455556666"}, {"b", "Two"}});
        desk.run("checkpoint @new");
        toy::write(desk.sandbox, "new", {{"x", "One", "n/aa1e2d3c-9999-4222-8333-444455550000"}, {"y", "Two"}});
        QCOMPARE(desk.text("diff @old @new"),
                 "2 records have new ids.\n\nRenamed         2 records only have new ids\nRenamed: 2. Unchanged: 0.");
        QCOMPARE(desk.run("inspect @new")["verdict"], "healthy");
        QCOMPARE(desk.run("promote @new @old --missing")["steps"].toArray().size(), 0);
        desk.run("diff @old @new --report @changes.csv");
        QCOMPARE(linesOf(desk.sandbox.read("changes.csv")).size(), 2);

        toy::write(desk.sandbox, "new", {{"y", "Two"}});
        QCOMPARE(desk.run("inspect @new").list("findings", "code"), "history.vanished");
    }

    void restoringOneRecordTakesThePlaceOfItsEdit()
    {
        Desk desk;
        toy::write(desk.sandbox, "old", {{"a", longText}});
        toy::write(desk.sandbox, "new", {{"x", editedText}});
        QCOMPARE(desk.run("promote @new @old --item a --apply --stopped").list("refusals", "code"),
                 "loss.not-accepted");
        QCOMPARE(desk.run("promote @new @old --item a --apply --stopped --accept-loss").list("lost"), "x");
        QCOMPARE(desk.sandbox.read("new/toy.tsv"), desk.sandbox.read("old/toy.tsv"));
    }

    /// Comparing each text of the source with each other one would take 16 million steps.
    void aLargeSourceIsMatchedRightly()
    {
        constexpr int count = 4000;
        std::seed_seq seed{15};
        std::mt19937 random(seed);
        Rows before;
        Rows after;
        for (int number = 0; number < count; ++number) {
            const auto text = sentenceFrom(random);
            before.push_back({"old" + std::to_string(number), text});
            after.push_back(
                {"new" + std::to_string(number), number % 10 == 0 ? sentenceFrom(random) : text + "and more"});
        }
        Desk desk;
        toy::write(desk.sandbox, "old", before);
        toy::write(desk.sandbox, "new", after);
        const auto diff = desk.run("diff @old @new");
        QCOMPARE(diff["removed"].toArray().size(), count / 10);
        QCOMPARE(diff["added"].toArray().size(), count / 10);
        for (const QJsonValue change : diff["changes"].toArray())
            QVERIFY(change["kind"] != "changed" || change["id"].toString().mid(3) == change["oldId"].toString().mid(3));
    }

    void aMigrationIsCheckedChunkByChunk()
    {
        Desk desk;
        desk.sandbox.write(rag::storePath,
                           rag::storeOf({rag::document("d", "notes.md")},
                                        {rag::chunk("d", 0, "One", "[1,0]"), rag::chunk("d", 1, "Two", "[0.1,0]"),
                                         rag::chunk("d", 2, "Three", "[1,0]")}));
        toy::write(desk.sandbox, "new", {{"d-0", "One"}, {"d-1", "Two", "notes.md", "0.1,0"}, {"d-2", "Three"}});
        const auto same = desk.run("diff @data @new");
        QCOMPARE(same.status, 0);
        QCOMPARE(same["unchanged"], 3);
        QCOMPARE(same.list("notes"), "Only the first store has these fields: createdAt, title, type.");

        toy::write(desk.sandbox, "new", {{"x", "One"}, {"d-1", "Two", "notes.md", ""}});
        QCOMPARE(changesIn(desk.run("diff @data @new").json), "removed d-2; changed d-1; renamed x<d-0");
        QCOMPARE(desk.run("promote @new @data --missing").status, 2);
        desk.writeSound("notes/a.md");
        QCOMPARE(desk.run("diff @notes @new").status, 2);
    }

    void aFormatWithoutARepairerIsOnlyRead()
    {
        Desk desk;
        toy::write(desk.sandbox, "old", {{"a", "One"}}, "toy-read-only");
        toy::write(desk.sandbox, "new", {}, "toy-read-only");
        const auto before = desk.sandbox.contents();
        const auto refused = desk.run("promote @new @old --missing --apply --stopped");
        QCOMPARE(refused.status, 4);
        QVERIFY(refused["message"].toString().contains("only reads"));
        QVERIFY(desk.sandbox.contents() == before);
    }

    void aRebuildByChromaLosesOnlyItsMissingSource()
    {
        REQUIRE_SAMPLES();
        Desk desk;
        desk.sandbox.copyIn(joinPath(parentOf(okfSample("")), "retrieval/rebuilt"), "");
        const auto kinds = [&](const std::string& other) {
            std::map<QString, int> counts;
            for (const QJsonValue change : desk.run("diff @monday @" + other)["changes"].toArray())
                ++counts[change["kind"].toString()];
            return counts;
        };
        using Counts = std::map<QString, int>;
        QCOMPARE(kinds("tuesday"), (Counts{{"removed", 7}, {"added", 4}, {"changed", 2}, {"renamed", 33}}));
        QCOMPARE(kinds("other-model"), (Counts{{"changed", 42}}));
        QCOMPARE(desk.run("export @tuesday notes @before.jsonl")["records"], 39);
        const auto restored = desk.run("promote @tuesday @monday --missing --apply --stopped");
        QVERIFY2(restored["applied"].toBool(), qPrintable(restored["message"].toString()));
        QCOMPARE(desk.run("export @tuesday notes @after.jsonl")["records"], 39 + 7);
        QCOMPARE(desk.run("diff @monday @tuesday").list("removed"), "");
    }
};

const Suite<MatchingTest> matchingSuite;

} // namespace bindery::test

#include "MatchingTest.moc"
