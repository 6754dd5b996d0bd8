#include "model/store/Headline.h"
#include "model/store/Labels.h"
#include "repair/examine/Versions.h"
#include "tests/support/Language.h"
#include "tests/support/Suite.h"
#include "tests/sweep/Damage.h"

namespace bindery::test::sweep {
namespace {

/// All that Bindery makes of a store, parted into what programs read and what people do.
struct Account {
    Account(const Store& store, bool isDeep)
    {
        Rig rig;
        auto environment = rig.environment();
        environment.isDeep = isDeep;
        const auto [inspection, offers, history] = examine(store, environment);
        facts << idOf(inspection.verdict()) << idOf(inspection.lock.state)
              << escapedForDisplay(makePlan(inspection, history, {}).digest);
        words << verdictSentence(inspection) << inspection.lock.explanation << inspection.lock.evidence;
        for (const auto& finding : inspection.findings) {
            facts << escapedForDisplay(finding.identity()) << escapedForDisplay(finding.cause) << idOf(finding.repair);
            words << finding.message << finding.remedy << finding.refusal << finding.kind->summaryFor(1);
        }
        for (const auto& repair : offers.all) {
            // The digest covers every byte that the choice would write.
            const auto option = repair.options.empty() ? "" : repair.options.front().id;
            facts << escapedForDisplay(repair.id)
                  << escapedForDisplay(makePlan(inspection, history, {.chosen = {{repair.id, option}}}).digest);
            words << repair.title;
        }
        if (const auto contents = readCurrent(store, rig.progress)) {
            for (const auto& entry : (*contents)->entries)
                facts << escapedForDisplay(entry.key + entry.hash.hex());
        }
    }

    QStringList facts;
    QStringList words;
};

} // namespace

class LanguageSweep : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyTheWordsChangeWithTheLanguage_data()
    {
        QTest::addColumn<int>("number");
        int number = 0;
        for (const auto& damage : allDamage())
            QTest::newRow(damage.name.c_str()) << number++;
    }

    void onlyTheWordsChangeWithTheLanguage()
    {
        QFETCH(const int, number);
        const auto damage = allDamage().at(static_cast<std::size_t>(number));
        const Sandbox sandbox;
        const auto store = damage.write(sandbox);
        const Account english(store, damage.isDeep);
        for (const auto& language : translatedLanguages) {
            const InLanguage speaking(language);
            const Account translated(store, damage.isDeep);
            QCOMPARE(translated.facts, english.facts);
            QCOMPARE(translated.words.size(), english.words.size());
            for (const auto& text : translated.words)
                QVERIFY2(text.isEmpty() || !english.words.contains(text), qPrintable(text));
        }
    }
};

const Suite<LanguageSweep> languageSweepSuite;

} // namespace bindery::test::sweep

#include "LanguageSweep.moc"
