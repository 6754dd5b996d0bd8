#include "tests/model/versions/Contents.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/RagStores.h"

namespace bindery::test {
namespace {

using Kind = Change::Kind;

const std::string longBody = "A body that is long enough to tell.\nIts second line.\n";

SharedContents ragFixture(const std::string& name)
{
    return contentsOfVersion({"json-rag", rag::fixturePath(name), "index.json"});
}

SharedContents ragOf(const std::string& bytes)
{
    const Sandbox sandbox;
    sandbox.write(rag::storePath, bytes);
    return contentsOfVersion(rag::storeIn(sandbox));
}

SharedContents embeddedAs(const std::string& embedding)
{
    return ragOf(rag::storeOf({rag::document("a")}, {rag::chunk("a", 0, "Text", embedding)}));
}

QString pageChange(const std::string& before, const std::string& after)
{
    return changesOf(diffOf(wikiOf({{"a", before}}), wikiOf({{"a", after}})));
}

Result<Diff> compareGenerations(const Store& store, const std::string& from, const std::string& to = currentVersion)
{
    Progress progress;
    return compareVersions(inspect(store), {}, from, to, progress);
}

} // namespace

class DiffTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRefreshAddsRemovesAndChangesOneDocument()
    {
        const auto diff = diffOf(ragFixture("healthy"), ragFixture("healthy-v2"));
        QCOMPARE(diff.changes.size(), 3U);
        QCOMPARE(diff.changes[0].kind, Kind::Removed);
        QCOMPARE(diff.changes[1].kind, Kind::Changed);
        QCOMPARE(diff.changes[2].kind, Kind::Added);
    }

    void embeddingAgainChangesOnlyVectors()
    {
        const auto diff = diffOf(ragFixture("healthy-v2"), ragFixture("healthy-v3"));
        QVERIFY(!diff.changes.empty());
        for (const auto& change : diff.changes)
            QCOMPARE(change.differences.aspects, std::vector<std::string_view>{"vectors"});
    }

    void theOldestGenerationHasTheForgottenMemory()
    {
        const Sandbox sandbox;
        const auto store = memory::copyFixture(sandbox, "orphans");
        auto generations = inspect(store).generations;
        std::erase_if(generations, [](const Generation& generation) { return generation.groupId != "bm25"; });
        const auto diff = must(compareGenerations(store, std::ranges::min(generations, {}, &Generation::time).key()));
        QCOMPARE(diff.count(Kind::Removed), 1U);
        QCOMPARE(diff.changes[0].id, "mem_msbkkopx_3bb2e8e8a02c");
    }

    void anOlderPkLosesAnIndexLine()
    {
        REQUIRE_SAMPLES();
        Progress progress;
        const auto diff = diffOf(must(readPath(okfSample("pk-mixed-versions"), {}, progress)),
                                 must(readPath(okfSample("pk-skew-derived"), {}, progress)));
        QCOMPARE(changesOf(diff), "changed wiki/index.md text!");
        QVERIFY(std::ranges::any_of(must(diff.sectionsOf(diff.changes[0])).at(0).rows, [](const AlignedRow& row) {
            return row.kind == AlignedRow::Kind::Removed
                   && row.before.text.contains("karpathy-session-a6b519610406342c");
        }));
    }

    void aStoreDoesNotDifferFromItself()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a", "b"});
        for (const auto& store :
             {sandbox.store("kb"), memory::copyFixture(sandbox, "healthy"), rag::copyFixture(sandbox, "healthy")}) {
            const auto diff = diffOf(contentsOfVersion(store), contentsOfVersion(store));
            QCOMPARE(changesOf(diff), "");
            QCOMPARE(diff.unchanged, inspect(store).countItems(ItemState::Ok));
        }
    }

    void aTouchedFileIsNoChange()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a"});
        const auto before = contentsOfVersion(sandbox.store("kb"));
        rag::setTime(sandbox, "kb/wiki", FakeClock().now());
        QCOMPARE(changesOf(diffOf(before, contentsOfVersion(sandbox.store("kb")))), "");
    }

    void orderAndChunkIdsAreNoChange()
    {
        const auto before = rag::storeOf({rag::document("a"), rag::document("b")},
                                         {rag::chunk("a", 0, "One"), rag::chunk("a", 1, "Two"), rag::chunk("b", 0)});
        const auto after = rag::storeOf({rag::document("b"), rag::document("a")},
                                        {rag::chunk("b", 0), rag::chunk("a", 1, "Two"), rag::chunk("a", 0, "One")});
        QCOMPARE(changesOf(diffOf(ragOf(before), ragOf(replaced(after, "a-1", "new")))), "");
        QCOMPARE(changesOf(diffOf(ragOf(before), ragOf(replaced(after, "Two", "new")))), "changed a text");
    }

    void aRenameIsToldByIdOrByText()
    {
        const auto before = wikiOf({{"a", pkPage("a", {}, longBody)}});
        QCOMPARE(changesOf(diffOf(before, wikiOf({{"moved/a", pkPage("a", {}, longBody)}}))), "renamed a");
        const auto diff = diffOf(before, wikiOf({{"b", pkPage("b", {}, longBody)}}));
        QCOMPARE(changesOf(diff), "renamed b fields");
        QCOMPARE(diff.changes[0].oldId, "a");
        // So short a body says too little.
        QCOMPARE(changesOf(diffOf(wikiOf({{"a", pkPage("a")}}), wikiOf({{"b", pkPage("b")}}))), "removed a!; added b");
    }

    void aPageSaysWhatChangedInIt()
    {
        const auto page = pkPage("a", "description: Old\n", longBody);
        QCOMPARE(pageChange(page, page + "More.\n"), "changed a text");
        QCOMPARE(pageChange(page, page.substr(0, page.size() - 5)), "changed a text!");
        QCOMPARE(pageChange(page, replaced(page, "Old", "New")), "changed a fields");
        QCOMPARE(pageChange(page, replaced(page, "Old", "'Old'")), "changed a form");
        const auto longField = "note: " + std::string(5000, 'x');
        QCOMPARE(pageChange(pkPage("a", longField + "1\n"), pkPage("a", longField + "2\n")), "changed a fields");
    }

    void aPageThatStoppedParsingIsNotRemoved()
    {
        const auto diff = diffOf(wikiOf({{"a", pkPage("a")}}), wikiOf({{"a", cutPkPage("a")}}));
        QCOMPARE(diff.changes.size(), 1U);
        QCOMPARE(diff.changes[0].kind, Kind::Broken);
        QVERIFY(diff.changes[0].isLoss() && !diff.changes[0].problem.isEmpty());
        QCOMPARE(diffOf(diff.after, diff.before).changes.at(0).kind, Kind::Changed);
    }

    void aChangeInBrokenFrontmatterIsMoreThanForm()
    {
        QCOMPARE(pageChange(pkPage("a", "bad: a: b\nnote: one\n"), pkPage("a", "bad: a: b\nnote: two\n")),
                 "changed a text");
    }

    void anUnreadablePageIsNeitherRemovedNorAdded()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a", "b"});
        const auto store = sandbox.store("kb");
        const auto whole =
            wikiOf({{"a", pkPage("a")}, {"b", pkPage("b")}, {"index", sandbox.read("kb/wiki/index.md")}});
        std::filesystem::permissions(sandbox.path("kb/wiki/b.md"), std::filesystem::perms::none);
        const AsOrdinaryUser user(sandbox);
        const auto diff = diffOf(whole, contentsOfVersion(store));
        QCOMPARE(changesOf(diff), "unreadable b");
        QCOMPARE(diff.gaps().size(), 1);
        QVERIFY(!diff.sectionsOf(diff.changes[0]));
        QCOMPARE(changesOf(diffOf(diff.after, whole)), "unreadable b");
    }

    void aCutStoreIsNotEmpty()
    {
        const auto whole = rag::storeOf({rag::document("a"), rag::document("b")}, {});
        QCOMPARE(changesOf(diffOf(ragOf(whole), ragOf(whole.substr(0, whole.find("Title b"))))), "unreadable b");
        const Sandbox sandbox;
        sandbox.write(rag::storePath, "");
        Progress progress;
        QVERIFY(!readCurrent(rag::storeIn(sandbox), progress));
    }

    void aCutScopeIsNotEmpty()
    {
        const Sandbox sandbox;
        memory::writeRows(sandbox, {"mem_a", "obs_b"});
        const auto before = contentsOfVersion(memory::storeIn(sandbox));
        sandbox.write(memory::pathOf("mem:memories"), "{");
        sandbox.remove(memory::pathOf("mem:obs:ses_1"));
        QCOMPARE(changesOf(diffOf(before, contentsOfVersion(memory::storeIn(sandbox)))),
                 "removed obs_b!; unreadable mem_a");
    }

    void vectorsDriftResizeAndGo()
    {
        const auto before = embeddedAs("[1,0]");
        const auto drifted = diffOf(before, embeddedAs("[0.6,0.8]")).changes.at(0).differences;
        QCOMPARE(static_cast<float>(drifted.drift.value_or(0)), 0.4F);
        QVERIFY(!drifted.dimensions.has_value() && !drifted.isLoss);
        const auto resized = diffOf(before, embeddedAs("[1,0,0]")).changes.at(0).differences;
        QVERIFY(resized.dimensions.has_value() && !resized.drift);
        QCOMPARE(changesOf(diffOf(before, embeddedAs("[]"))), "changed a vectors!");
        QCOMPARE(changesOf(diffOf(embeddedAs("[]"), before)), "changed a vectors");
    }

    void generationsDifferInTermsAndDimensions()
    {
        using namespace memory;
        const Sandbox sandbox;
        writeRows(sandbox, {"mem_a"});
        writeGeneration(sandbox, "bm25", generationId(1), bm25Text({"mem_a"}, "kiln"));
        writeGeneration(sandbox, "bm25", generationId(2), bm25Text({"mem_a"}, "glaze"));
        writeGeneration(sandbox, "vectors", generationId(3), vectorText({"mem_a"}, 4));
        writeGeneration(sandbox, "vectors", generationId(4), vectorText({"mem_a"}, 8));
        const auto between = [&](int from, int to) {
            return compareGenerations(storeIn(sandbox), generationId(from), generationId(to));
        };
        const auto terms = must(between(1, 2));
        QCOMPARE(changesOf(terms), "changed mem_a terms");
        const auto row = must(terms.sectionsOf(terms.changes[0])).at(0).rows.at(0);
        QCOMPARE(row.before.text + row.after.text, "kiln × 1\nglaze × 1\n");
        QVERIFY(must(between(3, 4)).changes.at(0).differences.dimensions.has_value());
        QCOMPARE(between(1, 3).error().kind, Error::Kind::BadRequest);
    }

    void aPageWithALineOfTenMegabytesIsCompared()
    {
        std::string line;
        while (line.size() < 10'000'000)
            line += "word ";
        const auto diff =
            diffOf(wikiOf({{"a", pkPage("a", {}, line + "old")}}), wikiOf({{"a", pkPage("a", {}, line + "new")}}));
        QCOMPARE(changesOf(diff), "changed a text");
        QCOMPARE(must(diff.sectionsOf(diff.changes[0])).at(0).rows.back().after.marks.size(), 1U);
    }

    void differentFormatsAndCancellingGiveNoDiff()
    {
        Progress progress;
        const auto wiki = wikiOf({{"a", pkPage("a")}});
        QCOMPARE(compareContents(wiki, ragFixture("healthy"), progress).error().kind, Error::Kind::BadRequest);
        progress.cancel();
        QCOMPARE(compareContents(wiki, wikiOf({}), progress).error().kind, Error::Kind::Cancelled);
    }
};

const Suite<DiffTest> diffSuite;

} // namespace bindery::test

#include "DiffTest.moc"
