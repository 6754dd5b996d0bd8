#include "model/codecs/sqlite/Rows.h"
#include "model/records/RecordBlob.h"
#include "model/vectors/Nearest.h"
#include "tests/support/Suite.h"

namespace bindery::test {
namespace {

QString describe(const Record& record)
{
    auto text = record.key + '|' + record.collection + '|' + record.id + '|' + record.title + '|' + record.source;
    for (const auto& [name, value] : record.fields)
        text += '|' + name + '=' + value.toJson();
    for (const auto& chunk : record.chunks)
        text += '|' + chunk.id + ':' + (chunk.hasText ? chunk.text : "none") + ':'
                + std::to_string(chunk.vector.decode().size());
    return QString::fromStdString(text);
}

} // namespace

class RecordTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBlobGivesItsRecordBack()
    {
        auto plain = Record::of("notes", "a/b", {"Text", VectorRef::holding({1, 2})},
                                {{"source", {"x.md"}}, {"n", {"1", true}}});
        QCOMPARE(describe(recordOfBlob(plain.key, blobOf(plain))),
                 R"(notes/a/b|notes|a/b|Text|x.md|n=1|source="x.md"|:Text:2)");
        const auto bare = Record::of("", "a/b", {.hasText = false});
        QCOMPARE(describe(recordOfBlob(bare.key, blobOf(bare))), "a/b||a/b|||:none:0");
        plain.isSplit = true;
        plain.title = "Title";
        plain.chunks.push_back({"More", {}, true, "second"});
        QCOMPARE(describe(recordOfBlob(plain.key, blobOf(plain))), describe(plain));
        QVERIFY(recordOfBlob("key", "\xFF").problem);
    }

    /// Checkpoints of Chroma stores have been stored in this form.
    void theBlobOfAPlainRecordIsTheReleasedOne()
    {
        auto record = Record::of("notes", "a", {"Text", VectorRef::holding({1})}, {{"topic", {"clay"}}});
        record.isRescaled = true;
        QCOMPARE(blobOf(record), sqlite::encodeRow({"a", "Text", Database::Blob{std::string_view("\0\0\x80\x3F", 4)},
                                                    std::int64_t{1}, "topic", "\"clay\""}));
    }

    void aVectorIsDecodedOnlyOnRequest()
    {
        int decoded = 0;
        const auto record =
            Record::of("", "a", {"Text", VectorRef([&] { return Vector{static_cast<float>(++decoded)}; })});
        QVERIFY(record.whole().vector.exists());
        QCOMPARE(decoded, 0);
        QCOMPARE(record.whole().vector.decode(), Vector{1});
    }

    void neighboursAreRankedByTheMetric()
    {
        const std::vector<Vector> all{{-2, 0}, {0, 0}, {3, 4}, {5, 0}, {1, 0, 0}, {}, {NAN, 0}};
        const auto nearest = [&](Metric metric, std::size_t most) {
            Nearest<std::size_t> search({1, 0}, metric, most);
            for (std::size_t place = 0; place < all.size(); ++place)
                search.offer(all[place], [&] { return place; });
            QStringList hits;
            for (const auto& [distance, place] : search.hits())
                hits << QString("%1=%2").arg(place).arg(distance);
            return hits.join(' ');
        };
        QCOMPARE(nearest(Metric::Cosine, 8), "3=0 2=0.4 0=2");
        QCOMPARE(nearest(Metric::L2, 8), "1=1 0=9 3=16 2=20");
        QCOMPARE(nearest(Metric::InnerProduct, 2), "3=-4 2=-2");
    }
};

const Suite<RecordTest> recordSuite;

} // namespace bindery::test

#include "RecordTest.moc"
