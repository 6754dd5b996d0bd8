#include "tests/fuzz/Targets.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace bindery::test {

class FuzzTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void seedsAndFindsKeepTheRules_data()
    {
        QTest::addColumn<QByteArray>("target");
        for (const auto& entry : fuzz::targets())
            QTest::newRow(std::string(entry.first).c_str()) << QByteArray::fromStdString(std::string(entry.first));
    }
    void seedsAndFindsKeepTheRules()
    {
        QFETCH(QByteArray, target);
        auto inputs = fuzz::seedsOf(target.toStdString());
        QVERIFY(!inputs.empty());
        for (const auto& find : QDir(BINDERY_SOURCE_DIR "/tests/fuzz/finds").entryInfoList({target + "-*"})) {
            QFile file(find.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            inputs.push_back(file.readAll().toStdString());
        }
        for (const auto& input : inputs) {
            const std::string broken(fuzz::targets().at(target.toStdString())(input));
            QVERIFY2(broken.empty(), qPrintable(QString::fromStdString(broken) + ": " + input.c_str()));
        }
    }
};

const Suite<FuzzTest> fuzzSuite;

} // namespace bindery::test

#include "FuzzTest.moc"
