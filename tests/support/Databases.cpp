#include "tests/support/Databases.h"

#include "model/codecs/sqlite/ForeignDatabase.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/io/Paths.h"
#include "tests/support/Wikis.h"

#include <QJsonDocument>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <set>

namespace bindery::test {
namespace {

void require(const Result<>& result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().text()));
}

QString rowsOf(Database& database, const std::string& sql)
{
    QStringList rows;
    for (auto row = database.prepare(sql); row.next();) {
        QStringList cells;
        for (int column = 0; column < row.columnCount(); ++column)
            cells << (row.isNull(column) ? "NULL" : escapedForDisplay(row.bytes(column)));
        rows << cells.join('|');
    }
    return rows.join("; ");
}

std::vector<std::string> cachesOf(Database& database)
{
    std::vector<std::string> names;
    for (auto row =
             database.prepare("SELECT name FROM sqlite_schema WHERE rootpage = 0 AND sql LIKE '%fts5(%' ORDER BY 1");
         row.next();)
        names.emplace_back(row.bytes(0));
    return names;
}

/// Every place of every term, as FTS5 itself reads them. Nothing if it cannot.
std::optional<QString> termsOf(Database& database, const std::string& index)
{
    database.execute("CREATE VIRTUAL TABLE temp.terms USING fts5vocab(main, " + sqlite::quotedName(index)
                     + ", instance)");
    const auto terms =
        rowsOf(database, "SELECT group_concat(term || ' ' || doc || ' ' || col || ' ' || offset) FROM temp.terms");
    const bool isRead = database.takeStatus().has_value();
    database.execute("DROP TABLE IF EXISTS temp.terms");
    return isRead ? std::optional(terms) : std::nullopt;
}

} // namespace

std::unique_ptr<Database> connect(const std::string& path)
{
    auto database = Database::open(path, true);
    require(database ? Result<>() : std::unexpected(database.error()));
    (*database)->execute("PRAGMA busy_timeout = 0; PRAGMA synchronous = OFF");
    return std::move(*database);
}

void runSql(const std::string& path, const std::string& script)
{
    const auto database = connect(path);
    database->execute(script);
    require(database->status());
}

QString query(const std::string& path, const std::string& sql)
{
    QString text;
    const auto read = sqlite::ForeignDatabase(path).read(Progress(), [&](Database& open) { text = rowsOf(open, sql); });
    return read ? text : read.error().cause;
}

QString dump(const std::string& path, Layout layout)
{
    QString text;
    require(sqlite::ForeignDatabase(path).read(Progress(), [&](Database& open) {
        text = rowsOf(open, "SELECT type, name, sql FROM sqlite_schema ORDER BY 1, 2") + '\n';
        std::set<std::string> described;
        for (const auto& index : layout == Layout::Ignored ? cachesOf(open) : std::vector<std::string>()) {
            if (const auto terms = termsOf(open, index)) {
                text += escapedForDisplay(index) + ": " + *terms + '\n';
                described.insert({index + "_data", index + "_idx"});
            }
        }
        auto tables = open.prepare("SELECT name, sql LIKE '%WITHOUT ROWID' OR name GLOB 'sqlite_*' FROM sqlite_schema "
                                   "WHERE type = 'table' AND rootpage > 0 ORDER BY 1");
        while (tables.next()) {
            if (!described.contains(std::string(tables.bytes(0))))
                text += escapedForDisplay(tables.bytes(0)) + ": "
                        + rowsOf(open, (tables.integer(1) == 0 ? "SELECT _rowid_, * FROM " : "SELECT * FROM ")
                                           + sqlite::quotedName(tables.bytes(0)))
                        + '\n';
        }
    }));
    return text;
}

Bystander::Bystander(const std::function<std::shared_ptr<void>()>& work)
{
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        qFatal("No pipe could be made");
    const Descriptor ready(ends[0]);
    Descriptor signal(ends[1]);
    m_pid = ::fork();
    if (m_pid == 0) {
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        const auto held = work();
        signal = Descriptor();
        ::pause();
        ::_exit(0);
    }
    signal = Descriptor();
    char end = 0;
    if (m_pid < 0 || ::read(ready.get(), &end, 1) != 0)
        qFatal("No process could be started");
}

Bystander::Bystander(const std::string& path, const std::string& script)
    : Bystander([&] {
        std::shared_ptr database = connect(path);
        database->execute(script);
        require(database->status());
        return database;
    })
{
}

void Bystander::kill()
{
    if (m_pid > 0 && ::kill(m_pid, SIGKILL) == 0)
        ::waitpid(m_pid, nullptr, 0);
    m_pid = 0;
}

bool othersCanRead(const std::string& path)
{
    // A forked SQLite would answer from what it remembers of its parent's locks, so this asks the kernel.
    const pid_t child = ::fork();
    if (child == 0) {
        flock wanted{.l_type = F_RDLCK, .l_whence = SEEK_SET};
        ::_exit(::fcntl(::open(path.c_str(), O_RDONLY), F_SETLK, &wanted) == 0 ? 0 : 1);
    }
    int status = 0;
    return ::waitpid(child, &status, 0) == child && status == 0;
}

QJsonObject copySample(const Sandbox& sandbox, std::string_view format, std::string_view name)
{
    sandbox.copyIn(joinPath(joinPath(parentOf(okfSample("")), format), name), "");
    return QJsonDocument::fromJson(QByteArray::fromStdString(sandbox.read("expected.json"))).object();
}

void setModified(const std::string& path, double secondsSinceEpoch)
{
    const auto seconds = static_cast<time_t>(secondsSinceEpoch);
    const timespec time{seconds, static_cast<long>((secondsSinceEpoch - static_cast<double>(seconds)) * 1e9)};
    if (::utimensat(AT_FDCWD, path.c_str(), std::array{time, time}.data(), 0) != 0)
        qFatal("The time of %s could not be set", path.c_str());
}

} // namespace bindery::test
