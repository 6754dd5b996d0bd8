#include "model/codecs/sqlite/Database.h"
#include "model/versions/Checkpoints.h"
#include "tests/model/versions/Contents.h"
#include "tests/support/OwnData.h"

namespace bindery::test {
namespace {

const Store store{"pk", "/kb", "wiki"};

Result<Checkpoint> take(const SharedContents& version)
{
    Progress progress;
    return takeCheckpoint(*version, FakeClock().now(), progress);
}

bool takeAutomatic(const std::string& text, CheckpointCap cap = {})
{
    Progress progress;
    return must(takeAutomaticCheckpoint(*wikiOf({{"a", text}}), FakeClock().now(), progress, cap)).has_value();
}

QString numbers()
{
    QStringList all;
    for (const auto& checkpoint : must(listCheckpoints(store)))
        all << QString::number(checkpoint.number);
    return all.join(' ');
}

/// The text of all its entries.
std::string textAt(std::int64_t number, const Store& of = store)
{
    const auto version = must(openCheckpoint(of, number));
    std::string text;
    for (const auto& entry : version.entries)
        text += version.load(entry).value_or("?");
    return text;
}

std::unique_ptr<Database> historyFile()
{
    return must(Database::open(checkpointsPath(), false));
}

} // namespace

class CheckpointTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void listingCreatesNothingAndTakingIsPrivate()
    {
        const OwnData data;
        QCOMPARE(numbers(), "");
        QCOMPARE(openCheckpoint(store, 1).error().kind, Error::Kind::UnknownVersion);
        QCOMPARE(must(forgetCheckpoints(store)), 0U);
        QVERIFY(data.contents().empty());
        QVERIFY(take(wikiOf({{"a", "A"}})));
        QVERIFY(data.contents().at("bindery").starts_with(std::to_string(0700)));
        QVERIFY(data.contents().at(std::string(OwnData::history)).starts_with(std::to_string(0600)));
    }

    void eachCheckpointGivesBackItsOwnState()
    {
        const OwnData data;
        QVERIFY(take(wikiOf({{"a", "A"}, {"b", "B"}, {"empty", ""}})));
        QVERIFY(take(wikiOf({{"a", "X"}})));
        QVERIFY(take(wikiOf({})));
        QVERIFY(take(wikiOf({{"a", "A"}, {"\xFF", "C"}})));
        QCOMPARE(textAt(1) + '|' + textAt(2) + '|' + textAt(3) + '|' + textAt(4), "AB|X||AC");
    }

    void unchangedContentIsStoredOnce()
    {
        const OwnData data;
        QVERIFY(take(wikiOf({{"a", "A"}, {"b", "B"}})));
        QVERIFY(take(wikiOf({{"a", "A"}, {"b", "B"}})));
        QVERIFY(take(wikiOf({{"a", "A"}, {"moved", "B"}})));
        QCOMPARE(numbers(), "1 2 3");
        QCOMPARE(historyFile()->integer("SELECT count(*) FROM blobs"), 2);
        QCOMPARE(historyFile()->integer("SELECT count(*) FROM entries"), 3);
    }

    void automaticOnesKeepToTheirCountAndSpareTheUsers()
    {
        const OwnData data;
        QVERIFY(take(wikiOf({{"a", "by hand"}})));
        QVERIFY(!takeAutomatic("by hand"));
        for (const auto* text : {"first text", "second text", "third text"})
            QVERIFY(takeAutomatic(text, {.count = 2}));
        QCOMPARE(numbers(), "1 3 4");
        QCOMPARE(textAt(1) + textAt(3), "by handsecond text");
        QVERIFY(!data.holds("first text"));
    }

    void automaticOnesKeepToTheirSize()
    {
        const OwnData data;
        QVERIFY(!takeAutomatic("123456789", {.bytes = 8}));
        for (const auto* text : {"aaaa", "bbbb", "cccc"})
            QVERIFY(takeAutomatic(text, {.bytes = 8}));
        QCOMPARE(numbers(), "2 3");
    }

    void aPartialReadingIsNeverRecorded()
    {
        const OwnData data;
        auto version = std::make_shared<VersionContents>(*wikiOf({{"a", "A"}}));
        version->gaps = {{"wiki/b.md", "Permission denied"}};
        QVERIFY(!take(version));
        version->gaps.clear();
        Progress cancelled;
        cancelled.cancel();
        QVERIFY(!takeCheckpoint(*version, {}, cancelled));
        version->source = [](const VersionContents::Entry&) { return "written meanwhile"; };
        QVERIFY(!take(version));
        QCOMPARE(numbers(), "");
    }

    void forgettingErasesTheTextOfThatStoreAlone()
    {
        const OwnData data;
        QVERIFY(take(wikiOf({{"secret-name", "secret text"}, {"b", "shared"}})));
        QVERIFY(take(wikiOf({{"b", "shared"}}, "/other")));
        QVERIFY(data.holds("secret text"));
        QCOMPARE(must(forgetCheckpoints(store)), 1U);
        QVERIFY(!data.holds("secret") && !data.holds("/kb"));
        QCOMPARE(textAt(1, {"pk", "/other", "wiki"}), "shared");
    }

    void aNewerFileIsLeftAlone()
    {
        const OwnData data;
        QVERIFY(take(wikiOf({{"a", "A"}})));
        historyFile()->execute("PRAGMA user_version = 4");
        const auto before = data.contents();
        QCOMPARE(take(wikiOf({})).error().number, ENOTSUP);
        QCOMPARE(listCheckpoints(store).error().number, ENOTSUP);
        QCOMPARE(forgetCheckpoints(store).error().number, ENOTSUP);
        QCOMPARE(data.contents(), before);
    }

    void aCheckpointFromBeforeAttachmentsSaysThatItLacksThem()
    {
        const OwnData data;
        QVERIFY(take(wikiOf({{"a", "A"}})));
        QVERIFY(!must(openCheckpoint(store, 1)).lacksAttachments);
        historyFile()->execute("ALTER TABLE checkpoints DROP COLUMN attachments; PRAGMA user_version = 2");
        QCOMPARE(textAt(1), "A");
        QVERIFY(must(openCheckpoint(store, 1)).lacksAttachments);
        QCOMPARE(historyFile()->integer("PRAGMA user_version"), 3);
    }

    void aDamagedCopyIsNeverHandedOut()
    {
        const OwnData data;
        QVERIFY(take(wikiOf({{"a", "A"}, {"b", "B"}})));
        historyFile()->execute("UPDATE blobs SET content = x'00' WHERE content = x'41'");
        QCOMPARE(textAt(1), "?B");
    }
};

const Suite<CheckpointTest> checkpointSuite;

} // namespace bindery::test

#include "CheckpointTest.moc"
