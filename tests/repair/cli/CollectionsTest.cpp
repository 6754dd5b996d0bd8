#include "tests/repair/Desk.h"
#include "tests/support/RagStores.h"

namespace bindery::test {
namespace {

struct Repository : Desk {
    /// A vault without a marker. Two of its folders link to each other, and a third only within itself.
    void writeVault(const std::string& root, const std::string& word) const
    {
        const auto link = [&](const char* one, const char* other) {
            return "[[" + word + one + "]] [[" + word + other + "]]";
        };
        writeSound(root + "/sea/" + word + "Tide.md", link("Moon", "Salt"));
        writeSound(root + "/sea/" + word + "Salt.md", link("Sun", "Tide"));
        writeSound(root + "/sky/" + word + "Moon.md", link("Tide", "Sun"));
        writeSound(root + "/sky/" + word + "Sun.md", link("Salt", "Moon"));
        writeSound(root + "/apart/" + word + "One.md", link("Two", "One"));
        writeSound(root + "/apart/" + word + "Two.md", link("One", "Two"));
    }

    QString fromSandbox(QString paths) const { return paths.remove(fromUtf8Lossy(sandbox.path() + '/')); }
    QString discovered(const std::string& path)
    {
        return fromSandbox(run("discover @" + path).list("stores", "location"));
    }
    /// The store that `inspect` opens, or all that it offers.
    QString inspected(const std::string& words)
    {
        const auto answer = run("inspect @" + words);
        auto offered = answer.list("stores", "location").split(' ');
        offered.sort();
        return fromSandbox(answer.status == 2 ? offered.join(' ') : answer["path"].toString());
    }
};

} // namespace

class CollectionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aVaultWithoutAMarkerIsOneStore()
    {
        Repository repository;
        repository.writeVault("repo/en", "");
        QCOMPARE(repository.discovered("repo"), "repo/en");
        for (const auto* path : {"repo/en", "repo/en/sea", "repo/en/sky/Moon.md"})
            QCOMPARE(repository.inspected(path), "repo/en");
    }

    void itsTranslationsAreOthers()
    {
        Repository repository;
        repository.writeSound("repo/README.md");
        repository.writeVault("repo/en", "");
        repository.writeVault("repo/en-GB", "");
        repository.writeVault("repo/de", "de");
        repository.writeSound("repo/de/sea/Untranslated.md", "[[Tide]] [[Salt]] [[Moon]]");
        QCOMPARE(repository.discovered("repo"), "repo/de repo/en repo/en-GB");
        QCOMPARE(repository.inspected("repo"), repository.discovered("repo"));
        QCOMPARE(repository.inspected("repo --format markdown"), "repo");
    }

    void bracketsThatNameNoFileMakeNoCollection()
    {
        Repository repository;
        for (const auto* page : {"site/menus/a.md", "site/menus/b.md"})
            repository.writeSound(page, "[[menus.main]]");
        QCOMPARE(repository.discovered("site"), "");
    }

    void noCollectionReachesOutOfACheckout()
    {
        Repository repository;
        repository.writeVault("repo/en", "");
        repository.sandbox.makeFolder("repo/en/sea/.git");
        QCOMPARE(repository.inspected("repo/en/sea"), "repo/en/sea");
    }

    void aFolderThatWasRepairedByItselfCanStillBeUndone()
    {
        Repository repository;
        repository.writeBroken("repo/en/sea/Draft.md");
        QCOMPARE(repository.run("repair @repo/en/sea --apply").status, 0);
        repository.writeVault("repo/en", "");
        QCOMPARE(repository.run("undo @repo/en/sea").status, 0);
    }

    void inspectListsAllThatDiscoverDoes()
    {
        Repository repository;
        repository.writeSound("repo/README.md");
        for (const std::string bundle : {"repo/.okf", "repo/examples/one"}) {
            repository.sandbox.write(bundle + "/index.md", "---\nokf_version: \"0.2\"\n---\n\n- [A](a.md)\n");
            repository.sandbox.write(bundle + "/a.md", "---\ntype: T\n---\n");
        }
        QCOMPARE(repository.discovered("repo"), "repo/.okf repo/examples/one");
        QCOMPARE(repository.inspected("repo"), repository.discovered("repo"));
        repository.sandbox.write("repo/apps/shop/data/index.json",
                                 rag::storeOf({rag::document("a")}, {rag::chunk("a", 0)}));
        QVERIFY(repository.discovered("repo").contains("index.json"));
        QCOMPARE(repository.inspected("repo"), repository.discovered("repo"));
    }
};

const Suite<CollectionsTest> collectionsSuite;

} // namespace bindery::test

#include "CollectionsTest.moc"
