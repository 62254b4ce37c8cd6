import { testCases } from './cases';

testCases('explain');
