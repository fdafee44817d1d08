package org.sweepbench.runner.machine;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.util.Properties;
import org.sweepbench.results.RunFacts;
import oshi.SystemInfo;
import oshi.hardware.HardwareAbstractionLayer;

/** The facts of the machine and build that a run is measured on. */
public final class ThisMachine {
    private ThisMachine() {}

    public static RunFacts.Machine describe() {
        int cores = Runtime.getRuntime().availableProcessors();
        String os = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        try {
            SystemInfo system = new SystemInfo();
            HardwareAbstractionLayer hardware = system.getHardware();
            var processor = hardware.getProcessor().getProcessorIdentifier();
            String design = processor.getMicroarchitecture().equals("unknown")
                    ? ""
                    : " (" + processor.getMicroarchitecture() + ")";
            String id = Fingerprint.of(
                    system.getOperatingSystem().getNetworkParams().getHostName());
            return new RunFacts.Machine(
                    processor.getName().strip() + design,
                    cores,
                    Math.round(hardware.getMemory().getTotal() / (double) (1 << 30)),
                    os,
                    id);
        } catch (LinkageError | UnsupportedOperationException e) {
            return new RunFacts.Machine("unknown CPU", cores, 0, os, "unknown");
        }
    }

    /** In bytes. In a container this is the container's limit. */
    public static long memory() {
        return ((com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                .getTotalMemorySize();
    }

    public static String commit() throws IOException {
        Properties git = new Properties();
        try (InputStream in = ThisMachine.class.getResourceAsStream("git.properties")) {
            if (in != null) {
                git.load(in);
            }
        }
        return git.getProperty("git.commit.id.abbrev", "unknown")
                + (Boolean.parseBoolean(git.getProperty("git.dirty")) ? " with changes" : "");
    }
}
