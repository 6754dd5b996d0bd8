#include "model/diff/TextDiff.h"

#include <git2.h>

#include <algorithm>
#include <mutex>
#include <new>

namespace bindery {
namespace {

using Lines = std::vector<DiffLine>;

int takeHunk(const git_diff_delta* /*delta*/, const git_diff_hunk* /*hunk*/, void* payload)
{
    if (auto& lines = *static_cast<Lines*>(payload); !lines.empty())
        lines.push_back({DiffLine::Kind::Gap});
    return 0;
}

int takeLine(const git_diff_delta* /*delta*/, const git_diff_hunk* /*hunk*/, const git_diff_line* line, void* payload)
{
    auto kind = DiffLine::Kind::Context;
    if (line->origin == GIT_DIFF_LINE_ADDITION)
        kind = DiffLine::Kind::Added;
    else if (line->origin == GIT_DIFF_LINE_DELETION)
        kind = DiffLine::Kind::Removed;
    else if (line->origin != GIT_DIFF_LINE_CONTEXT)
        return 0;
    std::string_view text(line->content, line->content_len);
    for (const char ending : {'\n', '\r'})
        text.remove_suffix(text.ends_with(ending) ? 1 : 0);
    static_cast<Lines*>(payload)->push_back(
        {kind, std::max(line->old_lineno, 0), std::max(line->new_lineno, 0), std::string(text)});
    return 0;
}

} // namespace

std::vector<DiffLine> diffText(std::string_view before, std::string_view after, unsigned context)
{
    static std::once_flag initialised;
    std::call_once(initialised, git_libgit2_init);
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT;
    options.context_lines = context;
    Lines lines;
    // Diffing two buffers can fail only for want of memory, and an empty diff would read as "no change".
    if (git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr, &options, nullptr,
                         nullptr, takeHunk, takeLine, &lines)
        != 0)
        throw std::bad_alloc();
    return lines;
}

} // namespace bindery
