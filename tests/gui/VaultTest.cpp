#include "tests/gui/Driver.h"
#include "tests/support/Commits.h"
#include "tests/support/OwnData.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace bindery::test {
namespace {

using Files = std::map<std::string, std::string>;

const std::string head = "---\ntitle: Kiln\ntags: [fire]\n---\n";
const std::string body = "# Loading\n\nLeave a finger's width between the pots, and keep the cones in sight.\n\n"
                         "# Cooling\n\nKeep the door shut for two days, however curious you are about the glaze.\n";
const std::string kiln = head + body;
const std::string glaze = "Fire it as [[Kiln#Cooling|the kiln page]] says. Write `[[Kiln]]` to link there.\n";
const std::string clay = "Porcelain needs a hot [[Kiln]], and takes any [[Glaze]].\n\n![[cone.png|200]]\n";
const Files vault{{".obsidian/app.json", "{}"},
                  {"Kiln.md", kiln},
                  {"Glaze.md", glaze},
                  {"Stuff/Clay.md", clay},
                  {"Pictures/cone.png", "cone"}};

enum class Remedy : std::uint8_t { Fix, EarlierVersion, Edit };

struct Fault {
    /// A file without content is removed.
    std::map<std::string, std::optional<std::string>> damage;
    /// Part of its row on the Problems page.
    QString sign;
    Remedy remedy = Remedy::Fix;
    /// How the mended vault differs from the first one.
    std::map<std::string, std::optional<std::string>> result;
};

Files filesOf(const Sandbox& sandbox)
{
    Files files;
    for (const auto& [path, entry] : sandbox.storeContents()) {
        if (path.starts_with("vault/") && (path.ends_with(".md") || path.ends_with(".png") || path.ends_with(".json")))
            files[path.substr(6)] = sandbox.read(path);
    }
    return files;
}

void selectProblem(Driver& driver, const QString& sign)
{
    driver.trigger("showProblems");
    auto& view = driver.get<QAbstractItemView>("findings");
    const auto* model = view.model();
    for (int group = 0; group < model->rowCount(); ++group) {
        const auto first = model->index(0, 0, model->index(group, 0));
        if (first.data().toString().contains(sign)) {
            QCOMPARE(model->rowCount(first.parent()), 1);
            view.setCurrentIndex(first);
            return driver.settle();
        }
    }
    QFAIL(qPrintable(driver.rows("findings").join('\n')));
}

void retype(Driver& driver, const std::string& text)
{
    auto& editor = driver.get<QPlainTextEdit>("editedText");
    editor.selectAll();
    editor.insertPlainText(fromUtf8Lossy(text));
    driver.settle();
}

void openPreview(Driver& driver, Remedy remedy)
{
    if (remedy == Remedy::Fix)
        return driver.click("fixFinding");
    if (remedy == Remedy::EarlierVersion) {
        driver.click("historyOfFinding");
        return driver.click("restorePage");
    }
    driver.click("editFinding");
    QVERIFY(driver.text("editVerdict").startsWith("Line "));
    retype(driver, kiln);
    QCOMPARE(driver.text("editVerdict"), "The page parses, and nothing is wrong with it.");
    driver.click("saveEdit");
}

} // namespace

/// Each everyday accident of a vault is found, put right and undone in the window.
class VaultTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFaultIsFoundMendedAndUndone_data()
    {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<bool>("isInGit");
        const auto row = [](const char* name, const Fault& fault) {
            QTest::addRow("%s, with a checkpoint", name) << fault << false;
            QTest::addRow("%s, in git", name) << fault << true;
        };
        const auto inKiln = [](const std::string& text, const char* sign, Remedy remedy = Remedy::Fix) {
            return Fault{{{"Kiln.md", text}}, sign, remedy};
        };
        const auto waiting = replaced(kiln, "# Cooling", "# Waiting");
        row("a renamed page", {{{"Kiln.md", {}}, {"Oven.md", kiln}},
                               "“Kiln",
                               Remedy::Fix,
                               {{"Kiln.md", {}},
                                {"Oven.md", kiln},
                                {"Glaze.md", replaced(glaze, "[[Kiln#", "[[Oven#")},
                                {"Stuff/Clay.md", replaced(clay, "[[Kiln]]", "[[Oven]]")}}});
        row("a renamed heading", {{{"Kiln.md", waiting}},
                                  "no heading “Cooling”",
                                  Remedy::Fix,
                                  {{"Kiln.md", waiting}, {"Glaze.md", replaced(glaze, "#Cooling", "#Waiting")}}});
        row("a mistyped link", {{{"Stuff/Clay.md", replaced(clay, "Glaze", "Galze")}}, "“Galze”"});
        row("a deleted page", {{{"Glaze.md", {}}}, "“Glaze” leads nowhere"});
        row("a deleted image", {{{"Pictures/cone.png", {}}}, "“cone.png” leads nowhere"});
        row("an emptied page", inKiln("", "Its text is gone", Remedy::EarlierVersion));
        row("a cut page", inKiln(kiln.substr(0, 70), "Its end is gone", Remedy::EarlierVersion));
        row("a colon in a title", {{{"Kiln.md", replaced(kiln, "Kiln", "Kiln: use")}},
                                   "a second “: ”",
                                   Remedy::Fix,
                                   {{"Kiln.md", replaced(kiln, "Kiln", "\"Kiln: use\"")}}});
        row("an open bracket", inKiln(replaced(kiln, "[fire]", "[fire"), "bracket", Remedy::Edit));
        row("an unclosed block", inKiln(replaced(kiln, "]\n---\n", "]\n"), "frontmatter", Remedy::Edit));
        row("conflict markers", inKiln(head + "<<<<<<< HEAD\n" + body + "=======\nGone.\n>>>>>>> other\n", "conflict"));
        row("a copied page", {{{"Kiln 1.md", kiln}}, "the same text as “Kiln.md”"});
        row("a fenced page", inKiln("```markdown\n" + kiln + "```\n", "fence"));
    }
    void aFaultIsFoundMendedAndUndone()
    {
        QFETCH(Fault, fault);
        QFETCH(bool, isInGit);
        const OwnData data;
        Driver driver;
        for (const auto& [path, text] : vault)
            driver.sandbox.write("vault/" + path, text);
        QVERIFY(!isInGit || commitAll(driver.sandbox, "First"));
        driver.open("vault");
        QCOMPARE(driver.rows("findings"), QStringList());
        if (!isInGit)
            driver.trigger("checkpoint");
        for (const auto& [path, text] : fault.damage)
            text ? driver.sandbox.write("vault/" + path, *text) : driver.sandbox.remove("vault/" + path);
        const auto damaged = driver.sandbox.storeContents();
        driver.trigger("rescan");

        selectProblem(driver, fault.sign);
        openPreview(driver, fault.remedy);
        QVERIFY(!driver.text("diff").isEmpty());
        QVERIFY(driver.sandbox.storeContents() == damaged);
        if (driver.shows("acceptLoss"))
            driver.click("acceptLoss");
        driver.click("apply");
        auto expected = vault;
        for (const auto& [path, text] : fault.result)
            text ? void(expected[path] = *text) : void(expected.erase(path));
        QVERIFY2(filesOf(driver.sandbox) == expected, qPrintable(driver.text("news")));
        QVERIFY(!driver.shows("pageEditor"));
        QCOMPARE(driver.rows("findings"), QStringList());

        driver.trigger("undo");
        driver.click("confirm");
        QVERIFY(driver.sandbox.storeContents() == damaged);
    }

    void anEditIsNeverLostUnasked()
    {
        Driver driver;
        driver.sandbox.write("vault/Kiln.md", kiln);
        driver.open("vault");
        driver.trigger("showPages");
        driver.trigger("editPage");
        retype(driver, "Mine.\n");
        driver.sandbox.write("vault/Kiln.md", "Theirs.\n");
        driver.click("saveEdit");
        QVERIFY(driver.text("planWarning").contains("Another program has changed"));
        QVERIFY(!driver.get<QWidget>("apply").isEnabled());
        QTest::keyClick(&driver.get<QWidget>("repairDialog"), Qt::Key_Escape);
        driver.settle();
        QTest::keyClick(&driver.get<QWidget>("pageEditor"), Qt::Key_Escape);
        driver.settle();
        QCOMPARE(driver.text("editedText"), "Mine.\n");
        driver.click("discardEdit");
        QVERIFY(!driver.shows("pageEditor"));
        QCOMPARE(driver.sandbox.read("vault/Kiln.md"), "Theirs.\n");
    }
};

const Suite<VaultTest> vaultSuite;

} // namespace bindery::test

#include "VaultTest.moc"
