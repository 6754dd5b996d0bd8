#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <array>

namespace bindery::test {
namespace {

/// From the bottom up. A file belongs to the longest of these with which its path starts.
constexpr std::array layers{
    "model/Tr.",       "model/io/",       "model/codecs/",  "model/vectors/",  "model/store/",
    "model/records/",  "model/versions/", "model/map/",     "model/formats/",  "model/discovery/",
    "model/tables/",   "model/report/",   "repair/disk/",   "repair/plan/",    "repair/journal/",
    "repair/examine/", "repair/execute/", "repair/common/", "repair/formats/", "repair/demo/",
    "repair/cli/",     "gui/highlight/",  "gui/common/",    "gui/session/",    "gui/",
    "gui/window/",     "gui/main."};

std::optional<std::size_t> layerOf(const QString& path)
{
    std::optional<std::size_t> found;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        if (path.startsWith(layers.at(layer)) && (!found || qstrlen(layers.at(layer)) > qstrlen(layers.at(*found))))
            found = layer;
    }
    return found;
}

/// The name of the format's folder in which a file lies, if it lies in one.
QString formatFolderOf(const QString& path)
{
    return path.section('/', 1, 1) == "formats" && path.count('/') > 2 ? path.section('/', 2, 2) : QString();
}

bool mayInclude(const QString& file, const QString& header)
{
    const auto from = layerOf(file);
    const auto to = layerOf(header);
    if (!from || !to || *to > *from)
        return false;
    const auto format = formatFolderOf(header);
    return format.isEmpty() || format == formatFolderOf(file) || file.endsWith("/formats/Registry.cpp");
}

} // namespace

class LayersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theRuleTellsUpFromDown()
    {
        QVERIFY(mayInclude("model/store/Format.h", "model/io/Error.h"));
        QVERIFY(!mayInclude("model/io/Error.h", "model/store/Format.h"));
        QVERIFY(mayInclude("gui/window/StoreView.cpp", "gui/items/ItemsPage.h"));
        QVERIFY(!mayInclude("gui/items/ItemsPage.h", "gui/window/StoreView.h"));
        QVERIFY(mayInclude("repair/formats/wiki/Planning.h", "model/formats/wiki/Scan.h"));
        QVERIFY(!mayInclude("repair/formats/chroma/Planner.cpp", "model/formats/wiki/Scan.h"));
        QVERIFY(!mayInclude("gui/items/ItemsPage.cpp", "model/formats/wiki/Scan.h"));
        QVERIFY(!mayInclude("model/unplaced/File.cpp", "model/io/Error.h"));
    }

    void noIncludeRunsUpwardsOrIntoAnotherFormat()
    {
        const QDir source(BINDERY_SOURCE_DIR);
        const QRegularExpression include("^#include \"([^\"]+[.]h)\"", QRegularExpression::MultilineOption);
        QStringList wrong;
        int seen = 0;
        for (const auto* top : {"model", "repair", "gui"}) {
            for (QDirIterator files(source.filePath(top), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const auto path = source.relativeFilePath(file.fileName());
                for (const auto& match : include.globalMatch(QString::fromUtf8(file.readAll()))) {
                    ++seen;
                    if (!mayInclude(path, match.captured(1)))
                        wrong << path + " includes " + match.captured(1);
                }
            }
        }
        QVERIFY(seen > 0);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }
};

const Suite<LayersTest> layersSuite;

} // namespace bindery::test

#include "LayersTest.moc"
