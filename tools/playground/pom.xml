<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.sweepbench</groupId>
    <artifactId>sweepbench</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>sweepbench-playground</artifactId>
  <name>Sweepbench playground</name>

  <properties>
    <tests.flags>-XX:TieredStopAtLevel=1</tests.flags>
    <teavm.version>0.16.0</teavm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sweepbench</groupId>
      <artifactId>sweepbench-boards</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.sweepbench</groupId>
      <artifactId>sweepbench-checker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.sweepbench</groupId>
      <artifactId>sweepbench-engine</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <!-- The page shows the very source that it runs. -->
        <directory>../../engine/src/main/java/org/sweepbench/internal</directory>
        <targetPath>org/sweepbench/playground/source</targetPath>
        <excludes>
          <exclude>**/package-info.java</exclude>
        </excludes>
      </resource>
      <resource>
        <!-- The page quotes the published run. -->
        <directory>../../results</directory>
        <targetPath>org/sweepbench/playground/published</targetPath>
        <includes>
          <include>timings.json</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>org.sweepbench.playground.browser.Stage</mainClass>
              <targetDirectory>${project.build.outputDirectory}/org/sweepbench/playground</targetDirectory>
              <targetFileName>engine.js</targetFileName>
              <transformers>
                <transformer>org.sweepbench.playground.teavm.CallTracking</transformer>
              </transformers>
              <minifying>true</minifying>
              <!-- ADVANCED takes a quarter longer to build. Its page is 90 KB smaller, and no faster. -->
              <optimizationLevel>SIMPLE</optimizationLevel>
              <!-- Bounds and null checks, so that a fault throws as it would on the JVM. -->
              <strict>true</strict>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
