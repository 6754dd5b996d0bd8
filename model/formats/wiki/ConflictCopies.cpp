#include "model/formats/wiki/ConflictCopies.h"

#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Paths.h"

#include <QRegularExpression>

#include <algorithm>

namespace bindery::wiki {
namespace {

struct Naming {
    /// `mark` is what a tool puts before or after the extension.
    Naming(const QString& mark, bool isCommon)
        : pattern(mark + R"((?=(\.md|\.markdown)?$))")
        , needsOriginal(isCommon)
    {
    }

    QRegularExpression pattern;
    bool needsOriginal;
};

const std::vector<Naming>& namings()
{
    static const std::vector<Naming> all{
        // Syncthing
        {R"(\.sync-conflict-\d{8}-\d{6}(-[A-Z0-9]{7})?)", false},
        // Dropbox, Nextcloud, ownCloud and Obsidian Sync. Dropbox translates the words, and may add a counter.
        {R"( \([^()]*([Cc]onflicted copy|in Konflikt stehende Kopie|[Cc]opie en conflit|[Cc]opia en conflicto))"
         R"([^()]* (\d{4}-\d\d-\d\d|\d{12})[^()]*(\(\d+\))?\)( \(\d+\))?)",
         false},
        // Older ownCloud clients
        {R"(_conflict-\d{8}-\d{6})", false},
        // Seafile
        {R"( \(SFConflict [^()]*\d\))", false},
        // Synology Drive
        {R"(_[^_]+_[A-Z][a-z]{2}-\d\d-\d{4,6}-\d{4}_[A-Za-z]*Conflict(_\d+)?)", false},
        // Proton Drive
        {R"( \(# Edit conflict \d{4}-[^()]*#\))", false},
        // Dropbox, pCloud and Google Drive, without a date
        {R"( \((Case Conflict|conflicted copy|conflicted)( \d+)?\)| ?\[([Cc]onflicted|Conflict)( \d+)?\])", true},
        // Resilio Sync and rclone
        {R"(\.Conflict\d*|\.conflict\d+)", true},
        // OneDrive adds the computer's name, which can be told only in the form that Windows gives it.
        {R"(-(DESKTOP|LAPTOP)-[A-Z0-9]{7,8}(-\d+)?)", true},
    };
    return all;
}

} // namespace

std::optional<ConflictCopy> asConflictCopy(std::string_view path)
{
    const auto name = nameOf(path);
    if (!name.contains("onfli") && !name.contains("TOP-"))
        return std::nullopt;
    // Latin-1 keeps every byte of a name that is not UTF-8.
    const auto text = QString::fromLatin1(QByteArrayView(name));
    for (const auto& naming : namings()) {
        const auto match = naming.pattern.match(text);
        if (!match.hasMatch() || match.capturedStart() == 0)
            continue;
        const auto original =
            QString(text).remove(match.capturedStart(), match.capturedLength()).toLatin1().toStdString();
        if (isPageName(original, Dialect::Markdown))
            return ConflictCopy{std::string(path), joinPath(parentOf(path), original), naming.needsOriginal};
    }
    return std::nullopt;
}

void checkConflictCopies(const Checking& checking)
{
    auto& scan = checking.scan;
    const auto exists = [&](const std::string& path) {
        return scan.findPage(path) != nullptr || std::ranges::binary_search(scan.listing.otherPaths, path);
    };
    const auto check = [&](const std::string& path) {
        auto copy = asConflictCopy(path);
        if (!copy || (copy->needsOriginal && !exists(copy->originalPath)))
            return;
        const bool isAlone = !exists(copy->originalPath);
        const auto message = isAlone ? Tr::tr("A sync tool saved it as a conflicting copy of “%1”, which is gone.")
                                     : Tr::tr("A sync tool saved it as a conflicting copy of “%1”.");
        checking.report({.kind = &kinds::syncConflict,
                         .path = path,
                         .message = message.arg(escapedForDisplay(copy->originalPath)),
                         .remedy = isAlone
                                       ? Tr::tr("Give it that name again, or remove it.")
                                       : Tr::tr("Bring what you want to keep into that file, then remove the copy.")});
        scan.conflictCopies.push_back(std::move(*copy));
    };
    for (const auto& page : scan.pages)
        check(page.path);
    std::ranges::for_each(scan.listing.otherPaths, check);
}

} // namespace bindery::wiki
