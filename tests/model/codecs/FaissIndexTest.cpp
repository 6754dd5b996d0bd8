#include "model/codecs/FaissIndex.h"
#include "model/io/Limits.h"
#include "model/vectors/Vectors.h"
#include "tests/support/Suite.h"

namespace bindery::test {
namespace {

Result<FaissIndex> indexOf(std::string bytes)
{
    return FaissIndex::read(LargeFile::holding("index.faiss", std::move(bytes)));
}

std::string soundIndex()
{
    return FaissIndex::flatHeader(2, 3, false) + bytesOf({1, 2, 3, 4, 5, 6});
}

} // namespace

class FaissIndexTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSoundIndexHasNoDamage()
    {
        const auto index = indexOf(soundIndex()).value();
        QVERIFY(!index.damage);
        QCOMPARE(index.slots.size(), 3U);
    }

    void damageIsNamedAndWholeVectorsAreKept_data()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<std::size_t>("whole");
        const auto sound = soundIndex();
        QTest::newRow("empty") << std::string() << "It is empty" << 0UZ;
        QTest::newRow("another kind of file") << "<html>" + sound << "does not start as a FAISS index" << 0UZ;
        QTest::newRow("cut in the header") << sound.substr(0, 10) << "It breaks off" << 0UZ;
        QTest::newRow("cut in a vector") << sound.substr(0, sound.size() - 1) << "It breaks off" << 2UZ;
        QTest::newRow("no dimensions") << FaissIndex::flatHeader(0, 3, false) << "do not fit together" << 0UZ;
    }
    void damageIsNamedAndWholeVectorsAreKept()
    {
        QFETCH(std::string, bytes);
        QFETCH(QString, cause);
        QFETCH(std::size_t, whole);
        const auto index = indexOf(bytes).value();
        QVERIFY2(index.damage.value().cause.contains(cause), qPrintable(index.damage.value().cause));
        QCOMPARE(index.slots.size(), whole);
    }

    void anIndexOverTheLimitIsNotCalledDamaged()
    {
        QVERIFY(indexOf(FaissIndex::flatHeader(2, limits::items, false)).value().damage);
        QCOMPARE(indexOf(FaissIndex::flatHeader(2, limits::items + 1, false)).error().number, EFBIG);
    }
};

const Suite<FaissIndexTest> faissIndexSuite;

} // namespace bindery::test

#include "FaissIndexTest.moc"
