#include "tests/repair/Repairs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace bindery::test {
namespace {

int statusOf(const cli::Reply& reply)
{
    return static_cast<int>(reply.status);
}

/// The members, out of a list with spaces, that the object lacks.
QString lacking(const QJsonValue& object, const QString& members)
{
    auto names = members.split(' ');
    names.removeIf([&](const QString& name) { return object.toObject().contains(name); });
    return names.join(' ');
}

const QString outcomeMembers = "schema applied plan steps lost refusals";

struct Run {
    explicit Run(const QStringList& arguments)
    {
        QProcess process;
        process.start(BINDERY_CLI, arguments);
        if (process.waitForFinished() && process.exitStatus() == QProcess::NormalExit)
            status = process.exitCode();
        output = process.readAllStandardOutput();
        error = process.readAllStandardError();
    }

    int status = -1;
    QByteArray output;
    QByteArray error;
};

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void inspectHasItsStableMembers()
    {
        DamagedWiki wiki;
        wiki.sandbox.write(pointerPath("kb"), writeSnapshot(wiki.sandbox, "kb", {{"a", "Text.\n"}}) + "\n\n");
        QVERIFY(!wiki.run({"inspect", "--json"}).json.contains("items"));
        const auto reply = wiki.run({"inspect", "--json", "--items"});
        const QJsonValue json = reply.json;
        QCOMPARE(statusOf(reply), 1);
        QCOMPARE(json["schema"], 1);
        QCOMPARE(json["path"].toString().toStdString(), wiki.store.root);
        QCOMPARE(json["format"], "pk");
        QCOMPARE(json["verdict"], "damaged");
        QCOMPARE(json["counts"]["items"], 3);
        QCOMPARE(json["counts"]["failed"], 1);
        QCOMPARE(json["lock"]["state"], "free");
        QVERIFY(json["lock"]["evidence"][0].isString());
        QCOMPARE(json["generations"][0]["role"], "live");
        QCOMPARE(lacking(json["generations"][0], "id files bytes"), "");
        QCOMPARE(json["reclaimable"].toObject(), (QJsonObject{{"files", 1}, {"bytes", 7}}));
        const auto finding = json["findings"][0];
        QCOMPARE(finding["code"], "wiki.page.unparseable");
        QCOMPARE(finding["severity"], "error");
        QCOMPARE(finding["path"], "wiki/b.md");
        QCOMPARE(finding["line"], 1);
        QCOMPARE(finding["repair"], "safe");
        QCOMPARE(lacking(finding, "message remedy"), "");
        QCOMPARE(json["items"][0]["id"], "a");
        QCOMPARE(json["items"][0]["freshness"], "fresh");
        QCOMPARE(json["items"][1]["state"], "failed");
    }

    void previewApplyHistoryUndoAndPurge()
    {
        DamagedWiki wiki;
        const auto preview = wiki.run({"repair"});
        const auto digest = preview.json["plan"].toString();
        QCOMPARE(statusOf(preview), 1);
        QCOMPARE(lacking(preview.json, outcomeMembers), "");
        QCOMPARE(preview.json["applied"], false);
        QCOMPARE(preview.json["steps"].toArray().size(), 3);
        const auto text = preview.text.join('\n');
        QVERIFY(text.contains(digest) && text.contains("+ * [c](/c.md)") && text.contains("- * [gone](/gone.md)"));

        const auto refused = wiki.run({"repair", "--apply", "--plan", "another"});
        QCOMPARE(statusOf(refused), 4);
        QCOMPARE(refused.json["refusals"][0]["code"], "store.changed");
        const auto applied = wiki.run({"repair", "--apply", "--plan", digest.toStdString()});
        QCOMPARE(statusOf(applied), 0);
        QCOMPARE(applied.json["applied"], true);
        QCOMPARE(statusOf(wiki.run({"inspect"})), 0);
        QCOMPARE(QJsonValue(wiki.run({"history"}).json)["repairs"][0]["plan"], digest);

        const auto undone = wiki.run({"undo", "--stopped"});
        QCOMPARE(statusOf(undone), 0);
        QCOMPARE(lacking(undone.json, outcomeMembers), "");
        QCOMPARE(undone.json["applied"], true);
        const auto purged = wiki.run({"purge"});
        QCOMPARE(statusOf(purged), 0);
        QVERIFY(purged.json["freedBytes"].toInt() > 0);
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
    }

    void problemsThatRemainAreStatus1()
    {
        DamagedWiki wiki;
        const auto reply = wiki.run({"repair", "--apply", "--only", "wiki.temp.leftover", "--purge"});
        QCOMPARE(statusOf(reply), 1);
        QCOMPARE(reply.json["applied"], true);
        QCOMPARE(reply.json["freedBytes"], 7);
        wiki.damaged.erase(leftoverPath);
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
    }

    void aLossIsListedAndNeedsItsFlag()
    {
        DamagedWiki wiki;
        wiki.sandbox.write("kb/wiki/Gone.md", cutPkPage("Gone"));
        const auto refused = wiki.run({"repair", "--apply", "--choose", "wiki.index.dead"});
        QCOMPARE(statusOf(refused), 4);
        QCOMPARE(refused.json["lost"].toArray(), QJsonArray{"Gone"});
        QCOMPARE(statusOf(wiki.run({"repair", "--apply", "--choose", "wiki.index.dead", "--accept-loss"})), 1);
        QVERIFY(!wiki.sandbox.read(indexPath).contains("gone"));
    }

    void aFailureIsStatus3AndAPartialRepairStatus5()
    {
        DamagedWiki wiki;
        std::string failing = "/index.md";
        wiki.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            return changesDisk(request.call) && request.path.ends_with(failing) ? failWith(EIO) : systemCall();
        };
        const auto failed = wiki.run({"repair", "--apply"});
        QCOMPARE(statusOf(failed), 3);
        QCOMPARE(failed.json["applied"], false);
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
        failing = "2.before";
        const auto partial = wiki.run({"repair", "--apply"});
        QCOMPARE(statusOf(partial), 5);
        QCOMPARE(partial.json["steps"][2]["skipped"], true);
    }

    void aRefusalAfterSettlingDoesNotClaimThatNothingChanged()
    {
        DamagedWiki wiki;
        QVERIFY(wiki.interruptRepair());
        wiki.before(Call::Exchange, "index.md", [&] { wiki.sandbox.write(indexPath, pkIndex(pkLine("a"))); });
        const auto reply = wiki.run({"repair", "--apply"});
        QCOMPARE(reply.json["settled"], true);
        QCOMPARE(statusOf(reply), 5);
    }

    void badUsageIsStatus2_data()
    {
        QTest::addColumn<QString>("code");
        const auto row = [](const char* line, const char* code) { QTest::newRow(line) << code; };
        for (const auto* line :
             {"--json", "mend @kb", "inspect", "repair @kb @kb", "inspect @kb --apply", "repair @kb --force",
              "repair @kb --only no.such.code", "repair @kb --choose", "undo @kb --id x", "inspect @kb --format x"})
            row(line, "usage");
        row("inspect @missing", "path.missing");
        row("repair @missing --apply", "path.missing");
        row("undo @empty", "path.not-a-store");
    }
    void badUsageIsStatus2()
    {
        DamagedWiki wiki;
        wiki.sandbox.makeFolder("empty");
        std::vector<std::string> words;
        for (const auto word : split(QTest::currentDataTag(), ' '))
            words.push_back(word.starts_with('@') ? wiki.sandbox.path(word.substr(1)) : std::string(word));
        const auto reply = cli::runCommand(words, wiki.environment());
        QCOMPARE(statusOf(reply), 2);
        QVERIFY(!reply.error.isEmpty());
        QTEST(reply.json["error"]["code"].toString(), "code");
        const bool changes = words.front() == "repair" || words.front() == "undo";
        QCOMPARE(lacking(reply.json, changes ? outcomeMembers : "schema"), "");
    }

    void theDemoIsDamagedRepairableAndOverwritesNothing()
    {
        const Sandbox sandbox;
        Rig rig;
        const auto run = [&](const std::vector<std::string>& words) {
            return cli::runCommand(words, rig.environment());
        };
        const auto demo = run({"demo", sandbox.path("new/demo")});
        QCOMPARE(statusOf(demo), 0);
        QVERIFY(demo.text.size() >= 3);
        // The last two are the sound index and its earlier version.
        for (const auto& line : demo.text.first(demo.text.size() - 2)) {
            QCOMPARE(statusOf(run({"inspect", line.toStdString()})), 1);
            QCOMPARE(run({"repair", line.toStdString(), "--apply", "--stopped", "--accept-loss",
                          "--choose=faiss.vectors.surplus"})
                         .json.value("applied"),
                     true);
        }
        const auto before = sandbox.contents();
        QCOMPARE(statusOf(run({"demo", sandbox.path("new/demo")})), 4);
        QVERIFY(sandbox.contents() == before);
        QCOMPARE(QJsonValue(run({"inspect", sandbox.path("new/demo")}).json)["error"]["code"], "path.several-stores");
    }

    void terminalEscapesStayText()
    {
        DamagedWiki wiki;
        const std::string escapes = "\x1B[2J\x07\xC2\x9B";
        wiki.sandbox.write("kb/wiki/" + escapes + ".md", bom + pkPage("d", "description: \"\\e[2J\"\n"));
        wiki.sandbox.write("kb/wiki/e.md", pkPage("e", {}, "[x](</" + escapes + "x.md>)\n"));
        wiki.sandbox.write(indexPath, pkIndex(pkLine("x" + escapes)));
        for (const auto& words : std::vector<std::vector<std::string>>{{"inspect", "--items"},
                                                                       {"repair"},
                                                                       {"repair", "--apply"},
                                                                       {"history"},
                                                                       {"repair", "--only", escapes}}) {
            const auto reply = wiki.run(words);
            const auto text = reply.text.join('\n') + reply.error;
            QVERIFY2(text.contains("[2J"), qPrintable(text));
            QVERIFY2(
                std::ranges::none_of(text, [](QChar c) { return c != '\n' && c.category() == QChar::Other_Control; }),
                words.front().c_str());
        }
    }

    void theProgramPrintsOneJsonObjectOrText()
    {
        const DamagedWiki wiki;
        const auto root = QString::fromStdString(wiki.store.root);
        for (const auto& [arguments, status] :
             std::vector<std::pair<QStringList, int>>{{{"inspect", root}, 1},
                                                      {{"repair", root, "--apply"}, 0},
                                                      {{"undo", root}, 0},
                                                      {{"inspect", root + "/x"}, 2},
                                                      {{"--nonsense"}, 2}}) {
            const Run run(arguments + QStringList{"--json"});
            QCOMPARE(run.status, status);
            QCOMPARE(QJsonDocument::fromJson(run.output).object().value("schema"), 1);
            QCOMPARE(run.error, "");
        }
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
        QVERIFY(Run({"inspect", root}).output.contains("wiki/b.md:1"));
        QVERIFY(Run({"--help"}).output.contains("Exit status"));
        const Run missing({"inspect", root + "/x"});
        QVERIFY(missing.output.isEmpty() && missing.error.contains("does not exist"));
    }
};

const Suite<CommandLineTest> commandLineSuite;

} // namespace bindery::test

#include "CommandLineTest.moc"
