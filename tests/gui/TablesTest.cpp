#include "model/tables/FindingModel.h"
#include "model/tables/ItemModel.h"
#include "model/tables/RowModel.h"
#include "tests/support/Suite.h"
#include "tests/support/Wikis.h"

#include <QAbstractItemModelTester>
#include <QFile>

namespace bindery::test {
namespace {

std::shared_ptr<const Inspection> damagedInspection()
{
    const Sandbox sandbox;
    writePkWiki(sandbox, "kb", {"apple", "pineapple"});
    sandbox.write("kb/wiki/cut.md", cutPkPage("cut"));
    sandbox.write("kb/wiki/new.md", pkPage("new"));
    return std::make_shared<const Inspection>(Rig().examine(sandbox.store("kb")).inspection);
}

} // namespace

class TablesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itemModel()
    {
        ItemModel model;
        const QAbstractItemModelTester tester(&model);
        const auto catalogue = std::make_shared<const ItemCatalogue>(damagedInspection());
        model.setOutline(catalogue, catalogue->outline({}), true);
        QCOMPARE(model.itemCount(), 4U);
        QCOMPARE(model.find("wiki/cut.md").data(toneRole).toInt(), static_cast<int>(Tone::Bad));
        QCOMPARE(model.find("wiki/index.md").data().toString(), "Index");
        model.setOutline(catalogue, catalogue->outline({.facets = catalogue->inspection().facetBit("unlisted")}),
                         false);
        QCOMPARE(model.itemCount(), 1U);
        QCOMPARE(keyOf(model.find("wiki/new.md")), "wiki/new.md");
        QVERIFY(!model.find("wiki/cut.md").isValid() && !model.find("wiki/index.md").isValid());
    }

    void aHugeGroupIsCutIntoSections()
    {
        Inspection inspection;
        inspection.items.resize(4500, {.group = "Note"});
        const auto sections = ItemCatalogue(std::make_shared<const Inspection>(std::move(inspection))).outline({});
        QCOMPARE(sections.size(), 3U);
        QCOMPARE(sections.back().items.size(), 500U);
        QVERIFY(sections.back().worst == Tone::Unknown);
    }

    void titlesThatStartWithTheTextComeFirst()
    {
        const ItemCatalogue catalogue(damagedInspection());
        const auto titles = [&](const QString& text) {
            QStringList found;
            for (const auto& match : catalogue.lookUp(text, 10))
                found << escapedForDisplay(catalogue.inspection().items[match.item].title);
            return found;
        };
        QCOMPARE(titles("P"), (QStringList{"pineapple", "apple"}));
        QCOMPARE(titles("pinapl"), QStringList{"pineapple"});
        QCOMPARE(titles("pineappel"), QStringList{"pineapple"});
        QCOMPARE(titles("pear"), QStringList());
    }

    void anAliasFindsItsPage()
    {
        const Sandbox sandbox;
        sandbox.write("kb/Tides.md", "---\naliases: [Ebb and flow]\n---\n");
        const ItemCatalogue catalogue(
            std::make_shared<const Inspection>(Rig().examine(sandbox.store("kb")).inspection));
        const auto matches = catalogue.lookUp("ebb", 10);
        QCOMPARE(matches.size(), 1U);
        QCOMPARE(matches[0].alias, "Ebb and flow");
    }

    void foldersNest()
    {
        const Sandbox sandbox;
        sandbox.makeFolder("kb/.obsidian");
        sandbox.write("kb/sea/north/Tides.md", "Text.\n");
        sandbox.write("kb/sea/Salt.md", "Text.\n");
        const auto catalogue = std::make_shared<const ItemCatalogue>(
            std::make_shared<const Inspection>(Rig().examine(sandbox.store("kb")).inspection));
        ItemModel model;
        const QAbstractItemModelTester tester(&model);
        model.setOutline(catalogue, catalogue->outline({}), true);
        const auto north = model.find("sea/north/Tides.md").parent();
        QVERIFY(north.data().toString().startsWith("north"));
        QCOMPARE(north.parent(), model.find("sea/Salt.md").parent());
    }

    void findingModel()
    {
        FindingModel model;
        const QAbstractItemModelTester tester(&model);
        const auto inspection = damagedInspection();
        model.setInspection(inspection);
        QCOMPARE(model.index(0, 0).data().toString(), "Error: 1 page does not parse");
        const auto unlisted = findingsOf(*inspection, "wiki.index.unlisted").at(0);
        QCOMPARE(model.findingAt(model.find(unlisted.kind, unlisted.identity()))->path, "wiki/new.md");
        model.setInspection({});
        QCOMPARE(model.rowCount(), 0);
    }

    void rowModel()
    {
        RowModel model({"A", "B"}, nullptr);
        const QAbstractItemModelTester tester(&model);
        model.setRows({{{{"parent"}}, {{{"child", "cell"}}}}, {{{"leaf"}}}});
        QCOMPARE(model.index(0, 1, model.index(0, 0)).data().toString(), "cell");
        QVERIFY(!model.hasChildren(model.index(1, 0)));
    }

    void everyFindingCodeIsDocumentedWithARemedyAndHasPlurals()
    {
        QFile file(BINDERY_SOURCE_DIR "/docs/findings.md");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const auto documented = file.readAll().toStdString();
        const auto kinds = allFindingKinds();
        for (const auto* kind : kinds) {
            const auto start = documented.find("| `" + std::string(kind->code) + "` |");
            QVERIFY2(start != std::string::npos, qPrintable(escapedForDisplay(kind->code)));
            const auto remedy =
                escapedForDisplay(documented.substr(start, documented.find('\n', start) - start)).section('|', 3, 3);
            QVERIFY2(!remedy.trimmed().isEmpty() && remedy != " None. ", qPrintable(escapedForDisplay(kind->code)));
            QVERIFY2(!kind->summaryFor(1).contains("(s)"), kind->summary);
        }
        QCOMPARE(static_cast<std::size_t>(
                     std::ranges::count_if(linesOf(documented), [](auto line) { return line.starts_with("| `"); })),
                 kinds.size());
    }
};

const Suite<TablesTest> tablesSuite;

} // namespace bindery::test

#include "TablesTest.moc"
