#include "model/records/Losses.h"
#include "tests/support/Suite.h"

namespace bindery::test {
namespace {

Record recordOf(const std::string& id, const std::string& text, Vector vector = {1, 2}, Fields fields = {})
{
    return Record::of("", id, {text, VectorRef::holding(std::move(vector))}, std::move(fields));
}

Record documentOf(std::vector<Chunk> chunks)
{
    return {.key = "a", .id = "a", .chunks = std::move(chunks), .isSplit = true};
}

RecordDigests digestsOf(const std::vector<Record>& records)
{
    RecordDigests digests;
    for (const auto& record : records)
        static_cast<void>(digests.record(record).has_value());
    return digests;
}

QString lost(const Result<RecordDigests>& before, const Result<RecordDigests>& after)
{
    QStringList all;
    for (const auto& loss : findLosses("file", before, after))
        all << QString::fromStdString(loss.id) + ": " + loss.reason;
    return all.join(' ');
}

} // namespace

class LossesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void exactlyWhatIsLostIsListed_data()
    {
        using Records = std::vector<Record>;
        QTest::addColumn<Records>("before");
        QTest::addColumn<Records>("after");
        QTest::addColumn<QString>("losses");
        const auto row = [](const char* name, const Records& before, const Records& after, const char* losses) {
            QTest::newRow(name) << before << after << losses;
        };
        const auto plain = recordOf("a", "One");
        const auto tagged = recordOf("a", "One", {1, 2}, {{"tag", {"x"}}});
        const Chunk embedded{"One", VectorRef::opaque()};
        row("the same", {plain}, {plain, recordOf("b", "Two")}, "");
        row("gone", {plain}, {}, "a: It would no longer be in file.");
        row("another text", {plain}, {recordOf("a", "Two")}, "a: Its text would change.");
        row("no vector", {plain}, {recordOf("a", "One", {})}, "a: It would lose its vectors.");
        row("a first vector", {recordOf("a", "One", {})}, {plain}, "");
        row("another vector", {plain}, {recordOf("a", "One", {2, 1})}, "a: Its vector would be replaced or lost.");
        row("a rounded vector", {plain}, {recordOf("a", "One", {1.0000001F, 2})}, "");
        row("a field goes", {tagged}, {plain}, "a: Some of its fields would change or go.");
        row("a field comes", {plain}, {tagged}, "");
        row("a new id", {plain}, {recordOf("x", "One")}, "");
        row("a new id without the vector", {plain}, {recordOf("x", "One", {})}, "a: It would lose its vectors.");
        row("one new id for two", {plain, recordOf("b", "One")}, {recordOf("x", "One")},
            "b: It would no longer be in file.");
        row("a copy that was there", {plain, recordOf("b", "One")}, {plain}, "b: It would no longer be in file.");
        row("a chunk goes", {documentOf({embedded, {"Two"}})}, {documentOf({embedded})},
            "a: Some of its text would change or go.");
        row("a chunk's vector goes", {documentOf({embedded})}, {documentOf({{"One"}})},
            "a: It would lose some of its vectors.");
        row("chunks in pieces", {documentOf({embedded, {"Two"}})}, {documentOf({{"Two"}}), documentOf({embedded})}, "");
    }

    void exactlyWhatIsLostIsListed()
    {
        QFETCH(std::vector<Record>, before);
        QFETCH(std::vector<Record>, after);
        QTEST(lost(digestsOf(before), digestsOf(after)), "losses");
    }

    void unreadableIsNotEmpty()
    {
        const RecordDigests none;
        QVERIFY(lost(failure("file", "Unreadable"), none).startsWith("file: Nobody can tell"));
        QVERIFY(lost(none, failure("file", "Unreadable")).startsWith("file: Its new version cannot be read"));
        RecordDigests partial;
        partial.gap({"scope/", "Unreadable"});
        QVERIFY(lost(partial, none).startsWith("scope/: Nobody can tell"));
        QCOMPARE(lost(partial, partial), "");
    }
};

const Suite<LossesTest> lossesSuite;

} // namespace bindery::test

#include "LossesTest.moc"
