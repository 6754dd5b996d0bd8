#pragma once

#include "model/codecs/sqlite/Database.h"
#include "tests/support/Sandbox.h"

#include <QJsonObject>

namespace bindery::test {

/// Opens a database as its owner would, creating it if need be. The test run aborts if that fails.
std::unique_ptr<Database> connect(const std::string& path);
/// Runs a script, which must succeed.
void runSql(const std::string& path, const std::string& script);
/// Cells joined by "|" and rows by "; ". It leaves no trace.
QString query(const std::string& path, const std::string& sql);
/// Whether a search index is given by its terms, which a merge leaves as they are, or by the rows that hold them.
enum class Layout : std::uint8_t { Ignored, Included };
/// The schema and every row of every table, with its row id where that means something.
QString dump(const std::string& path, Layout layout = Layout::Ignored);

/// Another process, which runs `work` and then stays alive, with whatever that returned, until this goes or kills it.
class Bystander
{
public:
    explicit Bystander(const std::function<std::shared_ptr<void>()>& work = [] { return nullptr; });
    /// A connection that has run this script.
    Bystander(const std::string& path, const std::string& script);
    ~Bystander() { kill(); }
    Q_DISABLE_COPY_MOVE(Bystander)

    std::string pid() const { return std::to_string(m_pid); }
    void kill();

private:
    pid_t m_pid = 0;
};

/// Whether another process could read the database now.
bool othersCanRead(const std::string& path);

/// Copies "../shared/samples/FORMAT/NAME" to the top of the sandbox, and returns its expected figures.
QJsonObject copySample(const Sandbox& sandbox, std::string_view format, std::string_view name);
void setModified(const std::string& path, double secondsSinceEpoch);

} // namespace bindery::test
