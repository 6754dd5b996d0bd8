#include "model/versions/TextDiff.h"

#include "model/io/Text.h"

#include <git2.h>

#include <algorithm>
#include <mutex>
#include <new>
#include <unordered_map>

namespace bindery {
namespace {

using RowKind = AlignedRow::Kind;

int takeHunk(const git_diff_delta* /*delta*/, const git_diff_hunk* hunk, void* payload)
{
    // An empty range is given by the line before it.
    const auto start = [](int first, int count) { return static_cast<std::size_t>(count == 0 ? first : first - 1); };
    static_cast<std::vector<Hunk>*>(payload)->push_back(
        {start(hunk->old_start, hunk->old_lines), static_cast<std::size_t>(hunk->old_lines),
         start(hunk->new_start, hunk->new_lines), static_cast<std::size_t>(hunk->new_lines)});
    return 0;
}

bool isContinuation(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// Letters of two bytes are mostly those of scripts that put spaces between words. Any longer one stands alone.
bool isInWord(char byte)
{
    const auto value = static_cast<unsigned char>(byte);
    return (value >= 0xC0 && value < 0xE0) || value == '_' || (value >= '0' && value <= '9')
           || ((value | 0x20U) >= 'a' && (value | 0x20U) <= 'z');
}

std::vector<std::string_view> wordsOf(std::string_view line)
{
    std::vector<std::string_view> words;
    while (!line.empty()) {
        std::size_t size = 1;
        while (size < line.size() && (isContinuation(line[size]) || (isInWord(line.front()) && isInWord(line[size]))))
            ++size;
        words.push_back(line.substr(0, size));
        line.remove_prefix(size);
    }
    return words;
}

void addMark(Cell& cell, std::span<const std::string_view> words)
{
    if (words.empty())
        return;
    const auto begin = static_cast<std::size_t>(words.front().data() - cell.text.data());
    const auto end = static_cast<std::size_t>(words.back().data() - cell.text.data()) + words.back().size();
    // A lone space between two changed words reads better as a part of the change.
    if (!cell.marks.empty() && begin == cell.marks.back().second + 1 && cell.text[begin - 1] == ' ')
        cell.marks.back().second = end;
    else
        cell.marks.emplace_back(begin, end);
}

void markMiddle(Cell& before, Cell& after)
{
    const auto& one = before.text;
    const auto& other = after.text;
    auto head = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
    const auto common = static_cast<std::size_t>(
        std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin());
    auto tail = std::min(common, std::min(one.size(), other.size()) - head);
    // Two characters may differ in only one of their bytes.
    while (head > 0 && (isContinuation(one[head]) || isContinuation(other[head])))
        --head;
    while (tail > 0 && isContinuation(one[one.size() - tail]))
        --tail;
    for (auto* cell : {&before, &after}) {
        if (head + tail < cell->text.size())
            cell->marks = {{head, cell->text.size() - tail}};
    }
}

/// `budget` is how many more bytes may be compared word by word.
void markWords(Cell& before, Cell& after, std::size_t& budget)
{
    constexpr std::size_t longest = 20'000;
    const auto size = before.text.size() + after.text.size();
    if (size > std::min(longest, budget))
        return markMiddle(before, after);
    budget -= size;
    const auto old = wordsOf(before.text);
    const auto now = wordsOf(after.text);
    for (const auto& hunk : diffSequences(old, now)) {
        addMark(before, std::span(old).subspan(hunk.before, hunk.removed));
        addMark(after, std::span(now).subspan(hunk.after, hunk.added));
    }
}

} // namespace

std::vector<Hunk> diffSequences(std::span<const std::string_view> before, std::span<const std::string_view> after)
{
    static std::once_flag initialised;
    std::call_once(initialised, git_libgit2_init);
    // libgit2 compares lines, so each element becomes a line that holds its number.
    std::unordered_map<std::string_view, std::size_t> numbers;
    const auto asLines = [&](std::span<const std::string_view> elements) {
        std::string text;
        for (const auto element : elements)
            text.append(std::to_string(numbers.try_emplace(element, numbers.size()).first->second)).append("\n");
        return text;
    };
    const auto old = asLines(before);
    const auto now = asLines(after);
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT;
    options.context_lines = 0;
    std::vector<Hunk> hunks;
    // Diffing two buffers can fail only for want of memory, and an empty diff would read as "no change".
    if (git_diff_buffers(old.data(), old.size(), nullptr, now.data(), now.size(), nullptr, &options, nullptr, nullptr,
                         takeHunk, nullptr, &hunks)
        != 0)
        throw std::bad_alloc();
    return hunks;
}

std::string_view Cell::withoutEnding() const
{
    std::string_view line = text;
    for (const char ending : {'\n', '\r'})
        line.remove_suffix(line.ends_with(ending) ? 1 : 0);
    return line;
}

std::vector<std::string_view> wholeLinesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < text.size(); start += lines.back().size())
        lines.push_back(text.substr(start, nextLineStart(text, start) - start));
    return lines;
}

std::vector<AlignedRow> alignLines(std::string_view before, std::string_view after)
{
    const auto old = wholeLinesOf(before);
    const auto now = wholeLinesOf(after);
    auto hunks = diffSequences(old, now);
    hunks.push_back({old.size(), 0, now.size(), 0});
    std::vector<AlignedRow> rows;
    std::size_t left = 0;
    std::size_t right = 0;
    std::size_t budget = 2'000'000;
    const auto take = [](const std::vector<std::string_view>& lines, std::size_t& next) {
        ++next;
        return Cell{next, std::string(lines[next - 1])};
    };
    for (const auto& hunk : hunks) {
        while (left < hunk.before)
            rows.push_back({RowKind::Same, take(old, left), take(now, right)});
        for (std::size_t pair = 0; pair < std::min(hunk.removed, hunk.added); ++pair) {
            auto& row = rows.emplace_back(RowKind::Changed, take(old, left), take(now, right));
            markWords(row.before, row.after, budget);
        }
        while (left < hunk.before + hunk.removed)
            rows.push_back({RowKind::Removed, take(old, left), {}});
        while (right < hunk.after + hunk.added)
            rows.push_back({RowKind::Added, {}, take(now, right)});
    }
    return rows;
}

} // namespace bindery
