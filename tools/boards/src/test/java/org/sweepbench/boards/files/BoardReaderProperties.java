package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;
import net.jqwik.api.statistics.Statistics;
import org.sweepbench.board.Fields;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

class BoardReaderProperties {
    private static final List<String> FORMS = BoardReaderTest.forms().toList();

    @Provide
    Arbitrary<int[][]> fields() {
        Arbitrary<Integer> sides = Arbitraries.integers().between(1, 14);
        return Combinators.combine(sides, sides, Arbitraries.integers().between(0, 100), Arbitraries.longs())
                .as((rows, cols, percent, seed) -> Fields.random(rows, cols, rows * cols * percent / 100, seed));
    }

    @Property(tries = 1500, seed = "71")
    void whatIsWrittenReadsBackWithNoOption(@ForAll("fields") int[][] field, @ForAll BoardWriter writer)
            throws IOException {
        Board board = ScratchFile.read(written(writer, field), BoardReaderTest.DETECT);
        assertThat(board.field()).isDeepEqualTo(field);
        assertThat(board.warning()).isEmpty();
    }

    @Provide
    Arbitrary<int[][]> longFields() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.frequency(
                                Tuple.of(4, 499), Tuple.of(4, 1001), Tuple.of(1, 32_768), Tuple.of(1, 70_000)),
                        Arbitraries.of(true, false),
                        Arbitraries.of(0, 1, 200),
                        Arbitraries.longs())
                .as((few, many, wide, mines, seed) -> Fields.random(wide ? few : many, wide ? many : few, mines, seed));
    }

    @Property(tries = 4000, seed = "73")
    void wrappersMakeNoDifference(@ForAll("fields") int[][] field, @ForAll Writing writing, @ForAll long seed) {
        assertReadsBack(Writing.wrap(writing.writer.apply(field), new Random(seed)), field);
    }

    @Property(tries = 1000, seed = "74")
    void norDoTheyAroundHex(@ForAll("fields") int[][] field, @ForAll long seed) throws IOException {
        assertReadsBack(Writing.wrap(new String(written(BoardWriter.HEX, field), UTF_8), new Random(seed)), field);
    }

    @Property(tries = 200, seed = "75", shrinking = ShrinkingMode.OFF)
    void norDoesWidthOrHeight(@ForAll("longFields") int[][] field, @ForAll Writing writing, @ForAll long seed) {
        assertReadsBack(Writing.wrap(writing.writer.apply(field), new Random(seed)), field);
    }

    private static void assertReadsBack(String text, int[][] field) {
        Board board = ScratchFile.read(text.getBytes(UTF_8), BoardReaderTest.DETECT);
        assertThat(Arrays.deepEquals(board.field(), field))
                .as(Text.shorten(text, 200))
                .isTrue();
    }

    @Property(tries = 5000, seed = "72")
    void aMangledFileGivesABoardOrAClearError(@ForAll("fields") int[][] field, @ForAll long seed) throws IOException {
        Random random = new Random(seed);

        byte[] bytes = random.nextBoolean()
                ? written(any(BoardWriter.values(), random), field)
                : Writing.wrap(
                                random.nextBoolean()
                                        ? FORMS.get(random.nextInt(FORMS.size()))
                                        : any(Writing.values(), random).writer.apply(field),
                                random)
                        .getBytes(UTF_8);
        for (int edits = 1 + random.nextInt(3); edits > 0 && bytes.length > 0; edits--) {
            bytes = mangled(bytes, random);
        }
        Format format = random.nextInt(4) > 0 ? null : any(Format.values(), random);
        ReadOptions.Headers headers = random.nextInt(6) > 0 ? null : any(ReadOptions.Headers.values(), random);
        String result = "a board";
        try {
            int[][] board = ScratchFile.read(bytes, new ReadOptions(format, headers, 0, false))
                    .field();
            assertThat(board).hasDimensions(board.length, board[0].length);
            assertThat(Stream.of(board).flatMapToInt(IntStream::of).boxed().toList())
                    .isNotEmpty()
                    .allMatch(cell -> cell >= -2 && cell <= 8);
        } catch (BadInputException e) {
            assertThat(e.getMessage()).hasLineCount(1).doesNotContain("Exception");
            result = "an error";
        }
        Statistics.collect(result);
        Statistics.coverage(checker -> {
            checker.check("a board").percentage(share -> share > 5);
            checker.check("an error").percentage(share -> share > 5);
        });
    }

    private static <T> T any(T[] choices, Random random) {
        return choices[random.nextInt(choices.length)];
    }

    private static byte[] written(BoardWriter writer, int[][] field) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        writer.write(field, out);
        return out.toByteArray();
    }

    /** Cuts the end off, or removes a stretch, or puts a byte in. */
    private static byte[] mangled(byte[] bytes, Random random) {
        String likely = "[]{},;\"' \t\r\n*.-0129MEx#/:";
        int at = random.nextInt(bytes.length);
        int kind = random.nextInt(5);
        int resume = kind == 0 ? bytes.length : Math.min(bytes.length, at + random.nextInt(3));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, at);
        if (kind > 1) {
            out.write(kind == 2 ? random.nextInt(256) : likely.charAt(random.nextInt(likely.length())));
        }
        out.write(bytes, resume, bytes.length - resume);
        return out.toByteArray();
    }
}
