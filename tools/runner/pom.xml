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

  <artifactId>sweepbench-runner</artifactId>
  <name>Sweepbench runner</name>
  <description>Planning cases, and running their JVMs.</description>

  <properties>
    <tests.forks>2</tests.forks>
    <tests.flags>-XX:TieredStopAtLevel=1</tests.flags>
  </properties>

  <dependencies>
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
      <groupId>org.sweepbench</groupId>
      <artifactId>sweepbench-results</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
      <version>1.19.0</version>
    </dependency>
    <dependency>
      <groupId>com.github.oshi</groupId>
      <artifactId>oshi-core</artifactId>
      <version>6.12.0</version>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>5.18.1</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Without a .git of the project's own, the plugin would find that of any repository around it. -->
      <id>clone</id>
      <activation>
        <file>
          <exists>${basedir}/../../.git</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <!-- Results name the commit that was measured. -->
            <groupId>io.github.git-commit-id</groupId>
            <artifactId>git-commit-id-maven-plugin</artifactId>
            <version>9.2.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>revision</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <failOnUnableToExtractRepoInfo>false</failOnUnableToExtractRepoInfo>
              <generateGitPropertiesFile>true</generateGitPropertiesFile>
              <generateGitPropertiesFilename>${project.build.outputDirectory}/org/sweepbench/runner/machine/git.properties</generateGitPropertiesFilename>
              <includeOnlyProperties>
                <property>^git.commit.id.abbrev$</property>
                <property>^git.dirty$</property>
              </includeOnlyProperties>
              <verbose>false</verbose>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
