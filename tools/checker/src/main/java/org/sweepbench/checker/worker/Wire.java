package org.sweepbench.checker.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Solution;

/** One end of the link to a {@link Worker}. Java's serialization would double the time of a check. */
record Wire(DataInputStream in, DataOutputStream out) {
    private static final int BUFFER_BYTES = 1 << 16;

    static Wire over(InputStream in, OutputStream out) {
        return new Wire(
                new DataInputStream(new BufferedInputStream(in, BUFFER_BYTES)),
                new DataOutputStream(new BufferedOutputStream(out, BUFFER_BYTES)));
    }

    void send(Solution solution) throws IOException {
        out.writeInt(solution.classPath().size());
        for (String entry : solution.classPath()) {
            out.writeUTF(entry);
        }
        out.writeUTF(solution.className());
        out.writeUTF(solution.constant());
        out.writeUTF(solution.methodName());
        out.writeUTF(solution.signature().name());
        out.writeUTF(solution.receiverExpression());
        out.writeBoolean(solution.returnsBoard());
    }

    Solution readSolution() throws IOException {
        List<String> classPath = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            classPath.add(in.readUTF());
        }
        return new Solution(
                classPath,
                in.readUTF(),
                in.readUTF(),
                in.readUTF(),
                Signature.valueOf(in.readUTF()),
                in.readUTF(),
                in.readBoolean());
    }

    void send(CallRequest request) throws IOException {
        out.writeUTF(request.mode().name());
        out.writeLong(request.limit().toMillis());
        out.writeBoolean(request.prepared());
        writeBoard(request.board());
        writeBoard(request.clicks().stream()
                .map(click -> new int[] {click.row(), click.col()})
                .toArray(int[][]::new));
        out.flush();
    }

    CallRequest readRequest() throws IOException {
        return new CallRequest(
                CallMode.valueOf(in.readUTF()),
                Duration.ofMillis(in.readLong()),
                in.readBoolean(),
                readBoard(),
                Stream.of(readBoard())
                        .map(click -> new Cell(click[0], click[1]))
                        .toList());
    }

    void send(CallReply reply) throws IOException {
        CallResult result = reply.result();
        out.writeUTF(result.kind().name());
        writeBoard(result.board());
        out.writeBoolean(result.count() != null);
        if (result.count() != null) {
            out.writeLong(result.count());
        }
        out.writeUTF(result.detail());
        out.writeLong(result.nanos());
        out.writeLong(result.wallNanos());
        out.writeLong(result.bytes());
        out.writeLong(reply.work().toNanos());
        out.flush();
    }

    CallReply readReply() throws IOException {
        CallResult result = new CallResult(
                CallResult.Kind.valueOf(in.readUTF()),
                readBoard(),
                in.readBoolean() ? in.readLong() : null,
                in.readUTF(),
                in.readLong(),
                in.readLong(),
                in.readLong());
        return new CallReply(result, Duration.ofNanos(in.readLong()));
    }

    private void writeBoard(int[][] board) throws IOException {
        ByteBuffer row = ByteBuffer.allocate(board.length == 0 ? 0 : Integer.BYTES * board[0].length);
        out.writeInt(board.length);
        out.writeInt(row.capacity());
        for (int[] cells : board) {
            row.asIntBuffer().put(cells);
            out.write(row.array());
        }
    }

    private int[][] readBoard() throws IOException {
        int rows = in.readInt();
        byte[] row = new byte[in.readInt()];
        int[][] board = new int[rows][row.length / Integer.BYTES];
        for (int[] cells : board) {
            in.readFully(row);
            ByteBuffer.wrap(row).asIntBuffer().get(cells);
        }
        return board;
    }
}
