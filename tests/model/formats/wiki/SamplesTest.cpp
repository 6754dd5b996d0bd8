#include "model/discovery/Detection.h"
#include "model/io/Paths.h"
#include "tests/model/Inspecting.h"

// The expected figures come from the samples' README, which an independent implementation of the formats produced.
namespace bindery::test {
namespace {

Inspection inspectSample(const std::string& name)
{
    const auto stores = detectStores(okfSample(name));
    return stores && stores->size() == 1 ? inspect(stores->front()) : Inspection{};
}

/// What pk would make of the sample, even if it is another tool's bundle.
Inspection inspectAsPk(const std::string& name)
{
    return inspect({"pk", okfSample(name), name.starts_with("pk-") ? "wiki" : ""});
}

int countOf(const Inspection& inspection, std::string_view code, Severity least = Severity::Info)
{
    std::size_t count = 0;
    for (const auto& finding : findingsOf(inspection, code))
        count += finding.severity >= least ? finding.count : 0;
    return static_cast<int>(count);
}

QString failedKeys(const Inspection& inspection)
{
    QStringList keys;
    for (const auto& finding : findingsOf(inspection, "wiki.page.unparseable"))
        keys << escapedForDisplay(finding.path);
    return keys.join(' ');
}

constexpr auto mergedPage = "wiki/codegen-and-ci-verification-executor-completed-with-unknown-change.md";
constexpr auto newerPage = "wiki/karpathy-session-a6b519610406342c.md";

} // namespace

class SamplesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { REQUIRE_SAMPLES(); }

    void pkColumns_data()
    {
        for (const auto* column : {"pages", "fail18", "fail19", "undescribed", "brokenLinks", "orphans"})
            QTest::addColumn<int>(column);
        QTest::newRow("google-acme-retail") << 9 << 5 << 0 << 0 << 0 << 3;
        QTest::newRow("google-ga4") << 9 << 9 << 0 << 0 << 0 << 9;
        QTest::newRow("google-stackoverflow-v01") << 49 << 8 << 8 << 0 << 0 << 41;
        QTest::newRow("pk-clean") << 9 << 0 << 0 << 9 << 0 << 4;
        QTest::newRow("pk-unlisted") << 52 << 0 << 0 << 52 << 0 << 16;
        QTest::newRow("pk-dangling") << 1 << 0 << 0 << 0 << 0 << 0;
        QTest::newRow("pk-merge-damage") << 155 << 1 << 1 << 154 << 0 << 84;
        QTest::newRow("pk-mixed-versions") << 2 << 1 << 0 << 2 << 0 << 2;
        QTest::newRow("pk-skew-derived") << 2 << 1 << 0 << 2 << 0 << 2;
    }
    void pkColumns()
    {
        const auto inspection = inspectAsPk(QTest::currentDataTag());
        const auto failed = static_cast<int>(inspection.countItems(ItemState::Failed));
        QTEST(static_cast<int>(inspection.items.size()), "pages");
        QTEST(failed + countOf(inspection, "wiki.page.version-skew"), "fail18");
        QTEST(failed, "fail19");
        QTEST(countOf(inspection, "wiki.page.no-description"), "undescribed");
        QTEST(countOf(inspection, "wiki.link.broken", Severity::Warning), "brokenLinks");
        QTEST(countOf(inspection, "wiki.page.unlinked"), "orphans");

        const auto asOkf = inspect({"okf", joinPath(inspection.store.root, inspection.store.content), ""});
        QTEST(static_cast<int>(asOkf.countItems(ItemState::Ok)), "pages");
        QCOMPARE(countOf(asOkf, "wiki.page.no-type"), 0);
    }

    void thePagesThatPkDrops()
    {
        QCOMPARE(keysWith(inspectAsPk("google-acme-retail"), "dropped-by-pk-1.8"),
                 "computations/gross-margin-period.md computations/revenue-ytd.md metrics/gross-margin.md "
                 "metrics/revenue.md tables/orders.md");
        const auto stackOverflow = inspectAsPk("google-stackoverflow-v01");
        QCOMPARE(failedKeys(stackOverflow),
                 "datasets/stackoverflow.md tables/posts_moderator_nomination.md tables/posts_orphaned_tag_wiki.md "
                 "tables/posts_privilege_wiki.md tables/posts_tag_wiki.md tables/posts_tag_wiki_excerpt.md "
                 "tables/posts_wiki_placeholder.md tables/stackoverflow_posts.md");
        for (const auto& finding : findingsOf(stackOverflow, "wiki.page.unparseable"))
            QCOMPARE(escapedForDisplay(finding.cause), "scalar-list");
        QCOMPARE(failedKeys(inspectSample("pk-merge-damage")), mergedPage);
        QCOMPARE(keysWith(inspectSample("pk-mixed-versions"), "dropped-by-pk-1.8"), newerPage);
    }

    void googleBundlesAreHealthy_data()
    {
        for (const auto* column : {"pages", "indexes", "generated"})
            QTest::addColumn<int>(column);
        QTest::addColumn<bool>("hasLog");
        QTest::newRow("google-acme-retail") << 9 << 7 << 0 << true;
        QTest::newRow("google-ga4") << 9 << 5 << 5 << false;
        QTest::newRow("google-stackoverflow-v01") << 49 << 4 << 4 << false;
    }
    void googleBundlesAreHealthy()
    {
        const auto inspection = inspectSample(QTest::currentDataTag());
        QCOMPARE(inspection.store.format, "okf");
        QCOMPARE(problemsOf(inspection), "");
        QTEST(static_cast<int>(inspection.countItems(ItemState::Ok)), "pages");
        QTEST(statisticOf(inspection, "indexes"), "indexes");
        QTEST(statisticOf(inspection, "generatedIndexes"), "generated");
        QTEST(statisticOf(inspection, "logEntries") > 0, "hasLog");
        QCOMPARE(keysWith(inspection, "unlisted") + keysWith(inspection, "no-description"), "");
    }

    void aMissingScriptIsOnlyMentioned()
    {
        const auto broken = findingsOf(inspectSample("google-acme-retail"), "wiki.link.broken");
        const auto script = std::ranges::find(broken, "attesters/index.md", &Finding::path);
        QVERIFY(script != broken.end());
        QVERIFY(script->subject.ends_with("sql_equality.py"));
        QCOMPARE(script->severity, Severity::Info);
    }

    void pkIndexes_data()
    {
        QTest::addColumn<QString>("problems");
        for (const auto* column : {"lines", "entries", "bytes"})
            QTest::addColumn<int>(column);
        QTest::addColumn<QString>("sha256");
        const auto* mixed = "59b1871711f130d41355f98588222fefbb6db5b3e47007054a2edd15590181f5";
        QTest::newRow("pk-clean") << "" << 9 << 9 << 1045
                                  << "e1794ea9f3ac7a219f2248427c400245dd70cc6646ece8e4e6f13cd21847e09f";
        QTest::newRow("pk-unlisted") << "wiki.index.unlisted" << 51 << 52 << 6523
                                     << "45f414e63042210907659d4468fd7f41014cfede74f858883a826176305de2c7";
        QTest::newRow("pk-dangling") << "wiki.index.dead" << 5 << 1 << 329
                                     << "77cff539ff3dec11f9cfb54a36924df66dcb98f0daeda417304747e29fbaadf5";
        QTest::newRow("pk-merge-damage") << "wiki.index.misordered wiki.index.repeated wiki.page.unparseable" << 156
                                         << 155 << 20167
                                         << "8b557654d5ffd8ce61df0ca58b09ee76693fe1456956f0c441598a7579c9c594";
        QTest::newRow("pk-mixed-versions") << "" << 2 << 2 << 201 << mixed;
        QTest::newRow("pk-skew-derived") << "wiki.index.unlisted wiki.page.version-skew" << 1 << 2 << 201 << mixed;
    }
    void pkIndexes()
    {
        const auto inspection = inspectSample(QTest::currentDataTag());
        QCOMPARE(inspection.store.format, "pk");
        QTEST(problemCodes(inspection), "problems");
        QTEST(statisticOf(inspection, "indexEntries"), "lines");
        const auto& rebuilt = wiki::scanOf(inspection).pkIndex->rendered.get();
        QTEST(static_cast<int>(fromUtf8Lossy(rebuilt).count("\n* [")), "entries");
        QTEST(static_cast<int>(rebuilt.size()), "bytes");
        QTEST(escapedForDisplay(sha256Hex({rebuilt})), "sha256");
    }

    void logEntries_data()
    {
        QTest::addColumn<int>("entries");
        QTest::newRow("pk-clean") << 11;
        QTest::newRow("pk-unlisted") << 68;
        QTest::newRow("pk-dangling") << 0;
        QTest::newRow("pk-merge-damage") << 212;
    }
    void logEntries() { QTEST(statisticOf(inspectSample(QTest::currentDataTag()), "logEntries"), "entries"); }

    void theLinesAtFault()
    {
        QCOMPARE(keysWith(inspectSample("pk-unlisted"), "unlisted"),
                 "wiki/agent-gateway-hardening-session-ended-2026-07-05-with-no-changes.md");
        QCOMPARE(keysWith(inspectSample("pk-skew-derived"), "unlisted"), newerPage);
        QCOMPARE(countOf(inspectSample("pk-dangling"), "wiki.index.dead"), 4);

        const auto merged = inspectSample("pk-merge-damage");
        QCOMPARE(escapedForDisplay(findingsOf(merged, "wiki.page.unparseable").at(0).cause), "repeated-key");
        const auto repeated = findingsOf(merged, "wiki.index.repeated");
        QCOMPARE(repeated.size(), 1U);
        QCOMPARE(repeated[0].subject, "knowme-poc-phase-analysis-complete-with-readme-and-reference-docs");
        const auto& index = *wiki::scanOf(merged).pkIndex;
        const auto& entries = index.parsed.entries;
        const auto carried = std::ranges::find(entries, wiki::IndexEntry::Role::Carried, &wiki::IndexEntry::role);
        QVERIFY(carried != entries.end());
        QCOMPARE(carried->line, 16);
        QCOMPARE(carried->page->path, mergedPage);
        QVERIFY(index.rendered.get().contains(carried->written.text + '\n'));
    }

    void generations()
    {
        const auto inspection = inspectSample("pk-mixed-versions");
        QStringList found;
        for (const auto& generation : inspection.generations) {
            QCOMPARE(generation.content.complete, std::optional(true));
            found << escapedForDisplay(generation.id.substr(0, 8)) + ' ' + idOf(generation.role) + ' '
                         + QString::number(generation.content.documents.value_or(0));
        }
        QCOMPARE(found.join(", "), "16df171d orphan 1, 5db71d92 live 2, 9bd65cc0 orphan 1");
        for (const auto& item : inspection.items)
            QCOMPARE(item.freshness, std::optional(Freshness::Fresh));
    }
};

const Suite<SamplesTest> samplesSuite;

} // namespace bindery::test

#include "SamplesTest.moc"
