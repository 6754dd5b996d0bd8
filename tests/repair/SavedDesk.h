#pragma once

#include "tests/repair/StoreDesk.h"
#include "tests/support/SavedStores.h"

#include <fstream>

namespace bindery::test {

/// A copy of a fixture of LangChain's or LlamaIndex's.
struct SavedDesk : StoreDesk {
    explicit SavedDesk(const std::string& fixture) { store = saved::copy(sandbox, fixture); }

    /// Adds the columns "fixture" and "expected", with a row for each line of a format's expected.tsv.
    static void addExpectedRows(const std::string& format)
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("expected");
        std::ifstream file(saved::fixtures + format + "/expected.tsv");
        std::string line;
        for (std::getline(file, line); std::getline(file, line);) {
            const auto cells = QString::fromStdString(line).split('\t');
            QTest::newRow(qPrintable(cells.first()))
                << QString::fromStdString(format) + '/' + cells.first() << cells.mid(1).join(' ');
        }
    }
    /// The verdict, and the numbers of items, of failed ones and of reclaimable files.
    QString summary()
    {
        const auto answer = run("inspect @kb");
        return QString("%1 %2 %3 %4")
            .arg(answer["verdict"].toString())
            .arg(answer["counts"]["items"].toInt())
            .arg(answer["counts"]["failed"].toInt())
            .arg(answer["reclaimable"]["files"].toInt());
    }
    /// How many texts have their own vector, and how many another's.
    QString pairing() const
    {
        const auto pairs = saved::pairsIn(store);
        const auto right = std::ranges::count_if(
            pairs, [](const QString& pair) { return pair.section('=', 0, 0) == pair.section('=', 1); });
        return QString("%1 right, %2 wrong").arg(right).arg(pairs.size() - right);
    }
    QString whyUnreadable() { return inspect().unreadable.value_or(""); }
    /// Why the repair of a finding is refused, or "".
    QString whyRefused(std::string_view code)
    {
        const auto offers = examine(store).offers.all;
        const auto found = std::ranges::find_if(offers, [&](const Offer& offer) { return offer.id.starts_with(code); });
        return found != offers.end() ? found->refusal : QString();
    }
    /// The repair waits for its choice and consent, leaves the codes of the column "left", and can be undone.
    void verifyCureAndUndo(const QString& choice, int right)
    {
        const auto before = sandbox.storeContents();
        const auto flags = choice.isEmpty() ? "" : "--choose " + choice.toStdString();
        QCOMPARE(apply("repair", choice.isEmpty() ? "--only none" : "")["applied"].toBool(), false);
        QCOMPARE(run("repair @kb --apply --accept-loss" + (flags.empty() ? "" : ' ' + flags)).status, 4);
        QCOMPARE(apply("repair", flags)["applied"].toBool(), true);
        QCOMPARE(pairing(), QString("%1 right, 0 wrong").arg(right));
        QTEST(codes(), "left");
        QCOMPARE(run("undo @kb --stopped").status, 0);
        QVERIFY(sandbox.storeContents() == before);
    }
    QString codes() { return run("inspect @kb").list("findings", "code"); }
};

} // namespace bindery::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
#define VERIFY_APPLIED(answer)                                                                                         \
    do {                                                                                                               \
        const auto answered = (answer);                                                                                \
        QVERIFY2(answered["applied"].toBool(), qPrintable(answered["message"].toString()));                            \
    } while (false)
