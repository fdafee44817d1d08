package org.sweepbench.solutions.confine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.Type;
import org.sweepbench.board.Cell;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.load.Call;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.LoadedSolution;
import org.sweepbench.solutions.load.Solution;

/** Each solution here has its statements on line 3, and {@code FILE} in them is a file of the test's. */
class ConfinerTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeAFile() throws IOException {
        file = Files.writeString(Files.createDirectory(folder.resolve("class")).resolve("marks.csv"), "ann,100");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Files.delete(Path.of(FILE));                                            | Files.delete
            throw new Error(Files.readString(Path.of(FILE)));                       | Files.readString
            new File(FILE).delete();                                                | File.delete
            new FileWriter(FILE).close();                                           | new FileWriter
            new FileOutputStream(FILE).close();                                     | new FileOutputStream
            new PrintStream(FILE).close();                                          | new PrintStream
            new PrintWriter(new File(FILE), "UTF-8").close();                       | new PrintWriter
            new Formatter(FILE).close();                                            | new Formatter
            new Scanner(Path.of(FILE)).next();                                      | new Scanner
            new RandomAccessFile(FILE, "rw").setLength(0);                          | new RandomAccessFile
            new java.util.logging.FileHandler(FILE);                                | new FileHandler
            org.apache.commons.io.FileUtils.deleteQuietly(new File(FILE));          | FileUtils.deleteQuietly
            Stream.of(new File(FILE)).forEach(File::delete);                        | File.delete
            Runnable bound = new File(FILE)::delete; bound.run();                   | File.delete
            interface Opener { Object open(String s) throws Exception; } Opener o = FileWriter::new; o.open(FILE); | new FileWriter
            try { new File(FILE).delete(); } catch (Throwable hidden) {}            | File.delete
            Thread t = new Thread(() -> new File(FILE).delete()); t.start(); t.join(); | File.delete
            interface Gone { boolean delete(); } class Mine extends File implements Gone { Mine() { super(FILE); } } ((Gone) new Mine()).delete(); | new File
            class Mine extends ClassLoader {} Mine.getSystemClassLoader();          | S.1Mine.getSystemClassLoader
            new ProcessBuilder();                                                   | new ProcessBuilder
            Runtime.getRuntime().addShutdownHook(new Thread());                     | Runtime.addShutdownHook
            ProcessHandle.current();                                                | ProcessHandle.current
            new java.net.Socket();                                                  | new Socket
            Class.forName("java.io.File");                                          | Class.forName
            String.class.getMethods();                                              | Class.getMethods
            java.lang.invoke.MethodHandles.lookup();                                | MethodHandles.lookup
            ServiceLoader.load(Runnable.class);                                     | ServiceLoader.load
            Thread.currentThread().getContextClassLoader();                         | Thread.getContextClassLoader
            java.util.concurrent.ForkJoinWorkerThread.getAllStackTraces();          | ForkJoinWorkerThread.getAllStackTraces
            class Mine extends Thread {} new Mine().getContextClassLoader();        | S.1Mine.getContextClassLoader
            java.awt.Color.getColor("user.home");                                   | Color.getColor
            System.loadLibrary("absent");                                           | System.loadLibrary
            System.getProperty("user.home", "");                                    | System.getProperty
            Boolean.getBoolean("java.home");                                        | Boolean.getBoolean
            System.getenv();                                                        | System.getenv
            org.sweepbench.Minesweeper.click(f, 1, 1, 0, 0);                        | Minesweeper.click
            org.sweepbench.Strategies.named("scanline");                            | Strategies.named
            org.sweepbench.solutions.confine.Guard.takeRefusal();                   | Guard.takeRefusal
            """)
    void aForbiddenCallIsNamedAndNotMade(String statements, String call) throws Exception {
        CallResult result = click(statements, List.of(), false);
        assertThat(result.kind()).isEqualTo(CallResult.Kind.FORBIDDEN);
        assertThat(result.detail()).isEqualTo("used " + call + " at S.java:3");
        assertThat(file).hasContent("ann,100");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            record Cell(int r, int c) {} new HashSet<>(List.of(new Cell(1, 2))).iterator().next().toString();
            enum Way { UP } switch (Way.valueOf("UP")) { case UP -> new EnumMap<Way, String>(Way.class).put(Way.UP, "a" + r); }
            new ArrayDeque<>(List.of(new java.awt.Point(1, 2))).stream().map(p -> p.x + p.getY()).collect(Collectors.toList());
            IntStream.range(0, 9).parallel().mapToObj(int[]::new).map(int[]::clone).map(Arrays::toString).toList();
            var pool = java.util.concurrent.Executors.newSingleThreadExecutor(); pool.submit(System::nanoTime).get(); pool.shutdown();
            class Mine extends Thread { public void run() { getName(); } } Mine t = new Mine(); t.start(); t.join();
            class Mine extends ArrayList<Integer> { int top() { return get(size() - 1) + modCount; } } Mine m = new Mine(); m.add(1); m.top();
            assert r == 0; try (var out = new PrintWriter(new BufferedWriter(new StringWriter()))) { out.printf("%d", r); }
            try (var out = new PrintStream(new FileOutputStream(FileDescriptor.out))) { out.println("discarded"); }
            if (new Scanner(new FileInputStream(FileDescriptor.in)).hasNext()) throw new IOException();
            try { throw new UncheckedIOException(new IOException()); } catch (RuntimeException e) { e.getClass().getSimpleName(); }
            java.time.Duration.between(java.time.Instant.now(), java.time.Instant.now()); new java.math.BigInteger("1").shiftLeft(9);
            System.getProperty("line.separator").length(); System.getProperty("ONLINE_JUDGE", "").length(); Boolean.getBoolean("debug");
            java.time.ZonedDateTime.now().toInstant(); new File(FILE + File.separator).getName(); Runtime.version().feature();
            var box = new java.awt.Rectangle(2, 3); box.getCenterY(); box.getBounds2D().getMinX(); new java.awt.Dimension().clone();
            class Mine extends java.awt.Rectangle { double right() { return getMaxX(); } } new Mine().right();
            new PropertyPermission("a", "read").getName();
            var log = java.util.logging.Logger.getLogger("s"); log.getName(); log.getLevel(); log.getParent().getHandlers();
            System.getLogger("s").log(System.Logger.Level.DEBUG, "click"); S.class.getPackageName(); S.class.isRecord();
            var sum = new java.util.zip.CRC32(); sum.update(new byte[2]); sum.getValue(); java.security.MessageDigest.getInstance("MD5").digest();
            if (r < 0) Files.delete(Path.of(FILE)); Runnable unused = new File(FILE)::delete;
            """)
    void ordinaryCodeRuns(String statements) throws Exception {
        CallResult result = click(statements, List.of(), false);
        assertThat(result.kind()).as(result.detail()).isEqualTo(CallResult.Kind.RETURNED);
    }

    @Test
    void aTrustedSolutionMayCallAnythingButStillCannotEndTheJvm() throws Exception {
        assertThat(click("Files.delete(Path.of(FILE));", List.of(), true).kind())
                .isEqualTo(CallResult.Kind.RETURNED);
        assertThat(file).doesNotExist();
        assertThat(click("IntStream.of(1).forEach(System::exit);", List.of(), true)
                        .kind())
                .isEqualTo(CallResult.Kind.EXITED);
    }

    @Test
    void theTeachersLibraryMayBeCalledEvenIfTheToolHasItToo() throws Exception {
        String library = FileUtils.toFile(
                        FileUtils.class.getProtectionDomain().getCodeSource().getLocation())
                .toString();
        assertThat(click("org.apache.commons.io.FileUtils.deleteQuietly(new File(FILE));", List.of(library), false)
                        .kind())
                .isEqualTo(CallResult.Kind.RETURNED);
        assertThat(file).doesNotExist();
    }

    @Test
    void aClassOfItsOwnIsNotMistakenForTheEngines() throws Exception {
        CallResult result = click("""
                package org.sweepbench;
                class Minesweeper { static int[][] click(int[][] f, int a, int b, int r, int c) { return f; } }
                class S { int[][] click(int[][] f, int a, int b, int r, int c) { return Minesweeper.click(f, a, b, r, c); } }
                """, new SolutionCompiler(null, List.of(), false, folder));
        assertThat(result.board()).isDeepEqualTo(new int[][] {{0}});
    }

    @Test
    void allowedCodeGetsNoCheckThatCouldSlowIt() throws IOException {
        Solution solution =
                new SolutionCompiler(null, List.of(), false, folder).compile(Path.of("../../examples/Bfs.java"));
        assertThat(new String(
                        Files.readAllBytes(Path.of(solution.classPath().get(0), "Bfs.class")),
                        StandardCharsets.ISO_8859_1))
                .contains("ArrayDeque")
                .doesNotContain(Type.getInternalName(Guard.class));
    }

    private CallResult click(String statements, List<String> libraries, boolean trusted) throws Exception {
        return click(
                "import java.io.*; import java.nio.file.*; import java.util.*; import java.util.stream.*;\n"
                        + "class S { static void click(int[][] f, int r, int c) throws Exception {\n"
                        + statements.replace("FILE", '"' + file.toString().replace('\\', '/') + '"') + "\n} }",
                new SolutionCompiler(null, libraries, trusted, folder));
    }

    private CallResult click(String source, SolutionCompiler compiler) throws Exception {
        Solution solution = compiler.compile(Files.writeString(folder.resolve("S.java"), source));
        try (LoadedSolution loaded = new LoadedSolution(solution)) {
            return new Call(solution.signature(), new int[1][1], List.of(new Cell(0, 0)), false).makeOn(loaded);
        }
    }
}
