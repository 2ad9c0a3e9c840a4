<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="orchard" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <properties>
  <property name="pluginDraws" type="bool" value="true"/>
 </properties>
 <image source="orchard.png" width="128" height="48"/>
 <tile id="0" type="tiles.solid"/>
 <tile id="1" type="tiles.oneway"/>
 <tile id="2" type="tiles.spikes"/>
 <tile id="3" type="terrain.slope">
  <properties>
   <property name="left" type="float" value="0"/>
   <property name="right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="4" type="terrain.slope">
  <properties>
   <property name="left" type="float" value="0.5"/>
   <property name="right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="5" type="terrain.slope">
  <properties>
   <property name="left" type="float" value="1"/>
   <property name="right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="6" type="terrain.slope">
  <properties>
   <property name="left" type="float" value="0.5"/>
   <property name="right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="7" type="items.coin"/>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="700"/>
   <frame tileid="9" duration="500"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="900"/>
   <frame tileid="11" duration="500"/>
  </animation>
 </tile>
</tileset>
