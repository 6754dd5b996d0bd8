#include "model/io/Text.h"
#include "model/versions/TextDiff.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

#include <ranges>

namespace bindery::test {
namespace {

using RowKind = AlignedRow::Kind;

/// With brackets around each mark.
QString marked(const Cell& cell)
{
    auto text = cell.text;
    for (const auto& [begin, end] : std::views::reverse(cell.marks))
        text.insert(end, "]").insert(begin, "[");
    return fromUtf8Lossy(text);
}

std::string randomText(QRandomGenerator& random, int most)
{
    static const std::vector<std::string> pieces{"\n", "\n", "\n", "\r\n", " ", "a", "word", "é", "語", "\xFF", {'\0'}};
    std::string text;
    for (auto count = random.bounded(most); count > 0; --count)
        text += pieces[random.bounded(static_cast<quint32>(pieces.size()))];
    return text;
}

/// Empty if a line is out of order, or a mark is.
std::optional<std::string> rebuilt(const std::vector<AlignedRow>& rows, Cell AlignedRow::* side)
{
    std::string text;
    for (std::size_t number = 0; const auto& row : rows) {
        const auto& cell = row.*side;
        if (cell.number != 0 && cell.number != ++number)
            return std::nullopt;
        for (std::size_t last = 0; const auto& [begin, end] : cell.marks) {
            if (begin < std::exchange(last, end) || begin >= end || end > cell.text.size())
                return std::nullopt;
        }
        text += cell.text;
    }
    return text;
}

} // namespace

class AlignmentTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void bothSidesCanBeRebuiltFromTheRows()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 1000; ++round) {
            const auto before = randomText(random, 80);
            auto after = before;
            for (auto edits = random.bounded(5); edits > 0; --edits) {
                const auto at = random.bounded(static_cast<quint32>(after.size() + 1));
                const auto size = random.bounded(12U);
                after.replace(at, size, randomText(random, 8));
            }
            const auto rows = alignLines(before, after);
            QCOMPARE(rebuilt(rows, &AlignedRow::before).value_or("disorder"), before);
            QCOMPARE(rebuilt(rows, &AlignedRow::after).value_or("disorder"), after);
            for (const auto& row : rows) {
                QCOMPARE(row.before.number == 0, row.kind == RowKind::Added);
                QCOMPARE(row.after.number == 0, row.kind == RowKind::Removed);
                QVERIFY(row.kind != RowKind::Same || row.before.text == row.after.text);
            }
            QCOMPARE(std::ranges::count(rows, RowKind::Same, &AlignedRow::kind) == std::ssize(rows), before == after);
        }
    }

    void onlyTheWordsThatDifferAreMarked()
    {
        const auto rows = alignLines("same\nthe old café is 日本語\n", "same\nthe very new café is 日本人\n");
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(marked(rows[0].after), "same\n");
        QCOMPARE(marked(rows[1].before), "the [old] café is 日本[語]\n");
        QCOMPARE(marked(rows[1].after), "the [very new] café is 日本[人]\n");
    }

    void aLineOfTenMegabytesGetsOneMarkOfWholeCharacters()
    {
        const std::string half(5'000'000, 'x');
        // The first pair differs in its last byte, and the second in its first.
        const auto rows = alignLines(half + "é same é" + half, half + "è same ĩ" + half);
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows[0].after.marks.size(), 1U);
        const auto [begin, end] = rows[0].after.marks[0];
        QCOMPARE(rows[0].after.text.substr(begin, end - begin), "è same ĩ");
    }
};

const Suite<AlignmentTest> alignmentSuite;

} // namespace bindery::test

#include "AlignmentTest.moc"
