package org.sweepbench.runner.turns;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.commons.io.IOUtils;

/** A fork's connection to the tool. It breaks when the tool ends, however that happens, and the fork then ends at once. */
final class ToolConnection {
    /** A thread that waits in native code looks busy, and would head JMH's stack profile. That leaves out threads of this name. */
    private static final String UNPROFILED = "Attach Listener";

    private static final Set<String> IDLE_THREADS = Set.of("Notification Thread", "Common-Cleaner");

    private final BlockingQueue<Order> orders = new LinkedBlockingQueue<>();
    private final Socket socket;
    private final DataOutputStream out;
    private volatile boolean exiting;

    ToolConnection(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setTcpNoDelay(true);
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        Runtime.getRuntime().addShutdownHook(new Thread(this::hangUp));
        Thread listener = new Thread(() -> listen(in), UNPROFILED);
        listener.setDaemon(true);
        listener.start();
        Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> IDLE_THREADS.contains(thread.getName()))
                .forEach(thread -> thread.setName(UNPROFILED));
    }

    /** Sends a reply, and waits for the next order. */
    Order exchange(ForkReply reply) throws IOException, InterruptedException {
        reply.writeTo(out);
        return orders.take();
    }

    static void halt() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(1);
    }

    private void listen(DataInputStream in) {
        try {
            while (true) {
                orders.add(Order.readFrom(in));
            }
        } catch (IOException e) {
            if (!exiting) {
                halt();
            }
        }
    }

    /** A JVM takes 300 ms longer to exit while one of its threads waits on a socket. */
    private void hangUp() {
        exiting = true;
        IOUtils.closeQuietly(socket);
    }
}
