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

  <artifactId>sweepbench-solutions</artifactId>
  <name>Sweepbench solutions</name>
  <description>Compiling, confining, loading and tracing a user's code.</description>

  <properties>
    <tests.flags>-XX:TieredStopAtLevel=1</tests.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.sweepbench</groupId>
      <artifactId>sweepbench-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.sweepbench</groupId>
      <artifactId>sweepbench-platform</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.sweepbench</groupId>
      <artifactId>sweepbench-benchmarks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>org.sweepbench</groupId>
      <artifactId>sweepbench-engine</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
