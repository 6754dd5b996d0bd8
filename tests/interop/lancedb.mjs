// Works on a folder of tables with the real LanceDB.
// Usage: node lancedb.mjs INSTALLATION STORE ACTION[:ARGUMENT...]...

import { createRequire } from "node:module";

const [installation, store, ...actions] = process.argv.slice(2);
const require = createRequire(installation + "/");
const lancedb = require("@lancedb/lancedb");
const arrow = require("apache-arrow");
const database = await lancedb.connect(store);

let state = 1;
function random() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}
const below = (count) => Math.floor(random() * count);
const pick = (choices) => choices[below(choices.length)];

const words = "kiln glaze celadon ash bisque cone wheel slip grog Töpferei 陶器 🏺 the of a and with".split(" ");
const prose = (count) => Array.from({ length: count }, () => pick(words) + (below(5) === 0 ? below(999) : "")).join(" ");
const uuid = () => [8, 4, 4, 4, 12].map((size) => Array.from({ length: size }, () => below(16).toString(16)).join("")).join("-");
const vectorType = (size) => new arrow.FixedSizeList(size, new arrow.Field("item", new arrow.Float32(), true));
const placeType = new arrow.Struct([new arrow.Field("source", new arrow.Utf8(), true), new arrow.Field("page", new arrow.Int32(), true)]);
const scan = (table) => table.query().limit(1e7).toArray();

function unitVector(size) {
  const values = new Float32Array(size).map(() => random() - 0.5);
  const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  return values.map((value) => value / length);
}

/** Arrow's own builder fails on booleans that are all null, and takes minutes for the vectors of a benchmark. */
function columnOf(type, values) {
  if (arrow.DataType.isBool(type))
    values[0] ??= false;
  if (!type.listSize || values.includes(null))
    return arrow.vectorFromArray(values, type);
  const data = new Float32Array(values.length * type.listSize);
  values.forEach((vector, at) => data.set(vector, at * type.listSize));
  return arrow.makeVector(arrow.makeData({ type, length: values.length, child: arrow.makeData({ type: type.valueType, data }) }));
}

function tableOf(types, rows) {
  const columns = Object.entries(types).map(([name, type]) => [name, columnOf(type, rows.map((row) => row[name] ?? null))]);
  return new arrow.Table(Object.fromEntries(columns));
}

/** A table whose shape follows from the seed, so that the seeds between them reach every encoding. */
class Workshop {
  constructor(seed) {
    state = Math.imul(seed + 1, 2654435761) >>> 0;
    this.name = "table" + seed;
    this.hasUuids = below(2) === 0;
    this.dimension = pick([8, 32, 96]);
    this.textWords = pick([3, 20, 150]);
    this.nullShare = pick([0, 0.02, 0.5]);
    this.options = { storageOptions: { new_table_enable_stable_row_ids: String(below(4) === 0) } };
    if (!installation.endsWith("-old"))
      this.options.storageOptions.new_table_data_storage_version = ["2.2", "2.1", "2.2", "2.0"][seed % 4];
    this.types = { id: new arrow.Utf8(), text: new arrow.Utf8(), vector: vectorType(this.dimension), shelf: new arrow.Utf8(), number: new arrow.Int32(), size: new arrow.Int64(), weight: new arrow.Float64(), fired: new arrow.Bool(), metadata: placeType };
    this.made = 0;
  }

  row(id) {
    const number = this.made++;
    const orNull = (value) => (random() < this.nullShare ? null : value);
    return {
      id: id ?? (this.hasUuids ? uuid() : `note-${below(1e9)}-${number}`),
      text: orNull(`${uuid()} ${prose(below(400) === 0 ? 9000 : 1 + below(this.textWords))}`),
      vector: unitVector(this.dimension),
      shelf: orNull("Shelf " + Math.floor(number / 200)),
      number: orNull(number - 20),
      size: orNull(BigInt(pick([0, 7, 2 ** 40]))),
      weight: orNull(below(1000) / 8),
      fired: orNull(below(3) === 0),
      metadata: { source: orNull(`docs/${below(30)}.md`), page: orNull(below(500)) },
    };
  }

  batch(ids = []) {
    const count = pick([1, 1, 2, 7, 60, 300, 1300, 2500]);
    return tableOf(this.types, [...ids.map((id) => this.row(id)), ...Array.from({ length: count }, () => this.row())]);
  }

  async open() {
    this.table = await database.openTable(this.name).catch(() => database.createTable(this.name, this.batch(), this.options));
    for (const field of (await this.table.schema()).fields)
      this.types[field.name] ??= field.type;
  }

  async step() {
    const { table } = this;
    const someIds = async () => (await table.query().select(["id"]).limit(400).toArray()).map((row) => row.id).sort().filter((_, at) => at % 9 === 0);
    const indexOn = async (column, config) => (await table.countRows()) >= 300 && table.createIndex(column, { config, replace: true });
    await pick([
      () => table.add(this.batch()),
      () => table.add(this.batch()),
      async () => table.mergeInsert("id").whenMatchedUpdateAll().whenNotMatchedInsertAll().execute(this.batch(await someIds())),
      () => table.delete(`number % ${2 + below(40)} = 1`),
      () => table.update({ where: `number % ${5 + below(40)} = 2`, values: { shelf: "Moved" } }),
      async () => {
        const name = "added" + Object.keys(this.types).length;
        await table.addColumns([{ name, valueSql: pick(["number * 2", "CAST(NULL AS STRING)", "concat(shelf, '!')"]) }]);
        await this.open();
      },
      () => pick([() => indexOn("number", lancedb.Index.btree()), () => indexOn("text", lancedb.Index.fts()), () => indexOn("vector", lancedb.Index.ivfPq({ numPartitions: 2, numSubVectors: 2, maxIterations: 2 }))])(),
      () => table.optimize(below(2) === 0 ? {} : { cleanupOlderThan: new Date() }),
    ])();
  }
}

/** Prints what `work` returns, and the seconds that it took. */
async function time(work) {
  const start = performance.now();
  const count = await work(await database.openTable("notes"));
  console.log(count, (performance.now() - start) / 1000);
}

const chunkTypes = { id: new arrow.Utf8(), text: new arrow.Utf8(), source: new arrow.Utf8(), vector: vectorType(384) };
const chunk = (number) => ({ id: uuid(), text: prose(60 + below(60)), source: `docs/page-${Math.floor(number / 12)}.md`, vector: unitVector(384) });

const known = {
  /** A line for each row of each table, with the members that Bindery exports. */
  async rows() {
    const plain = (_, value) => (typeof value === "bigint" ? Number(value) : value);
    for (const name of await database.tableNames()) {
      const lines = (await scan(await database.openTable(name))).map((row) => {
        const { id, text = null, vector, metadata: members, ...rest } = row.toJSON();
        const metadata = Object.fromEntries(Object.entries({ ...rest, ...members?.toJSON() }).filter(([, value]) => value !== null));
        return JSON.stringify({ table: name, id, document: text, metadata, embedding: vector ? Array.from(vector) : null }, plain) + "\n";
      });
      await new Promise((done) => process.stdout.write(lines.join(""), done));
    }
  },

  /** Searches each table for one of its rows, lists its versions, adds and deletes a row, and optimises it. */
  async use() {
    for (const name of await database.tableNames()) {
      const table = await database.openTable(name);
      const rows = await scan(table);
      const live = new Set(rows.map((row) => row.id));
      const sample = rows.find((row) => row.vector);
      const hits = sample ? await table.vectorSearch(Array.from(sample.vector)).nprobes(50).refineFactor(2000).limit(10).toArray() : [];
      if (sample && (hits[0]._distance > 1e-6 || hits.some((hit) => !live.has(hit.id))))
        throw new Error(`The search of ${name} returns the wrong rows`);
      await table.listVersions();
      const types = Object.fromEntries((await table.schema()).fields.map((field) => [field.name, field.type]));
      await table.add(tableOf(types, [{ id: "added", text: "Added", metadata: {}, vector: sample && Array.from(sample.vector) }]));
      const added = await table.countRows();
      await table.delete("id = 'added'");
      await table.optimize();
      console.log(name, rows.length, added, (await scan(table)).length);
    }
  },

  /** With `killAfter`, it goes on until it is killed, that many milliseconds after its last step. */
  async work(seed, steps, killAfter) {
    const workshop = new Workshop(seed);
    await workshop.open();
    state = (state + (await workshop.table.version())) >>> 0;
    for (let step = 0; step < steps; ++step)
      await workshop.step();
    if (killAfter === undefined)
      return;
    setTimeout(() => process.kill(process.pid, "SIGKILL"), killAfter);
    for (;;)
      await workshop.table.add(tableOf(workshop.types, [workshop.row()]));
  },

  async commit(commits, rowsInEach) {
    let table;
    for (let number = 0; number < commits; ++number) {
      const batch = tableOf(chunkTypes, Array.from({ length: rowsInEach }, (_, at) => chunk(number * rowsInEach + at)));
      if (table)
        await table.add(batch);
      else
        table = await database.createTable("notes", batch);
    }
  },

  timeVersions: () => time(async (table) => (await table.listVersions()).length),
  timeScan: () => time(async (table) => (await scan(table)).length),
};

for (const action of actions) {
  const [name, ...numbers] = action.split(":");
  await known[name](...numbers.map(Number));
}
